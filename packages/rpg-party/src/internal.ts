// What our own hosts need of this model. It may change in any release.
export { attackText, spellText, upNextText } from './quest/screens';
export { leaveToAuto, march } from './quest/macros';
export { castingOf } from './quest/turn';
export { inReachOf } from './quest/view';
export type { TurnView } from './quest/view';
export type { QuestSimulation, RpgSimulation } from './simulation';
export type { AdventurerView, FighterView } from './view';
export { statusLabels } from './words/statuses';
export { introduction } from './words/summary';
