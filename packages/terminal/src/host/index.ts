export type { Shelf, ShelfEntry } from './find-model';
export { runHost } from './host';
export { questionCommand } from './question-command';
export { serveRun } from './serve-run';
