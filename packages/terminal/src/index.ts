export {
  checkWritable,
  claimFolder,
  destinationOf,
  discardDrafts,
  identityOf,
  isModulePath,
  makeFolder,
  PendingFile,
  writeWholeFile,
  writing,
} from '@sims/files';
export { EXIT, exitStatusOf } from './exit-status';
export { interruption, stopCatchingSignals } from './interruption';
export { addParamOptions, anyNumber, repeatable, wholeNumber } from './options';
export { stderr, stdout } from './output';
export { locating, readParamSources, splitAssignment } from './param-sources';
export type { ParamOptions, ParamSource } from './param-sources';
export { freshSeed } from './portable/fresh-seed';
export { saveText } from './portable/save-file';
export { shellCommand } from './portable/shell-command';
export { readSave } from './read-file';
export { LineReader } from './read-lines';
export { reportError, runProgram } from './run-program';
export { warnOfSize } from './warn-of-size';
