export { checkModel } from './check-model';
export { transcript } from './transcript';
