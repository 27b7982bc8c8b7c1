export { EXIT, exitStatusOf } from './exit-status';
export { interruption, stopCatchingSignals } from './interruption';
export { addParamOptions, repeatable } from './options';
export { stderr, stdout } from './output';
export { readParamSources } from './param-sources';
export type { ParamOptions } from './param-sources';
export { LineReader } from './read-lines';
export { reportError, runProgram } from './run-program';
export { warnOfSize } from './warn-of-size';
