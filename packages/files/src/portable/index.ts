// What a browser shares with the terminal, so that its seeds, commands and saves are the same. No Node here.
export { freshSeed } from './fresh-seed';
export { parseSaveFile, requireSaveSize } from './save-file';
export { saveText } from './save-text';
export { setOptions } from './set-options';
export { shellCommand } from './shell-command';
export { typedValue, valueText } from './typed-value';
