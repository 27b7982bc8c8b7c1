export { checkModel } from './check-model';
export type { CheckOptions } from './check-model';
export { transcript } from './transcript';
export type { TranscriptOptions } from './transcript';
