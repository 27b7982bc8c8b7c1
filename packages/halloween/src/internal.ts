// What our own hosts need of this model. It may change in any release.
export { route } from './address';
export type { Direction } from './address';
export type { Forecast } from './forecast';
export type { Halt } from './macros';
export { hasPar } from './par';
export { homeAt } from './view';
export type { HomeView, WeaponView } from './view';
export { Adviser } from './words/adviser';
export { parseAction } from './words/parse-action';
export { planText } from './words/plan-text';
export { dangerText, homeText, textMap, weaknessText } from './words/screens';
export { introduction, summary } from './words/summary';
