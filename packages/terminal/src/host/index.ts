export { runHost } from './host';
export { questionCommand } from './question-command';
export { serveThread } from './serve-thread';
export type { Shelf, ShelfEntry } from './shelf';
