// An entry of its own, so that a command with nothing to read does not load the parsers.
export { setOptions } from '../portable/set-options';
export { decodeStream } from '../portable/text-file';
export { refuseRepeats, typedValue, valueOfNode } from '../portable/typed-value';
export { isTable, Unquoted } from '../portable/unquoted';
export { readConfig } from './read-config';
export { readDocument } from './read-document';
export type { Document } from './read-document';
export { readSave, readText } from './read-file';
