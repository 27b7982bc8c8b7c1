export { EXIT, exitStatusOf, ReportedFailure } from './exit-status';
export { io, stderr, stdout } from './io';
export type { Io } from './io';
export { addParamOptions, repeatable } from './options';
export { readParamSources } from './param-sources';
export type { ParamOptions } from './param-sources';
export { runProcess } from './run-process';
export { runProgram } from './run-program';
export { warnOfSize } from './warn-of-size';
