export { destinationOf, identityOf } from './destination';
export { importModule } from './import-module';
export { localImports } from './local-imports';
export { claimFolder, makeFolder } from './make-folder';
export { isModulePath } from './module-path';
export { checkWritable, discardDrafts, isDraft, PendingFile, writeWholeFile } from './pending-file';
export { codeOf, reasonOf, writing } from './system-error';
export { writeAll } from './write-all';
