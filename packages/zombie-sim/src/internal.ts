// What our own hosts need of this model. It may change in any release.
export { CAUSE_LABELS, summary } from './words/summary';
export { textMap } from './words/text-map';
