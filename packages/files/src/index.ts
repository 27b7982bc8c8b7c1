export { makeFolder } from './make-folder';
export { checkWritable, PendingFile, writeWholeFile } from './pending-file';
export { codeOf, reasonOf, writing } from './system-error';
export { writeAll } from './write-all';
export { isModulePath } from './module-path';
