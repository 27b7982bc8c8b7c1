// What our own hosts need of this model. It may change in any release.
export type { MazeSimulation } from './simulation';
export { Adviser } from './words/adviser';
export { chanceText } from './words/describe';
export { oddsText } from './words/odds-text';
export { parseAction } from './words/parse-action';
export { gesturesText, textMap } from './words/screens';
export { introduction, summary } from './words/summary';
