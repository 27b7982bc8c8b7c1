export { runHost } from './host';
export { questionCommand } from './question-command';
export { serveThread } from './serve-thread';
export type { StockModels, StockModel } from './stock-models';
