// What our other packages share. It may change in any release, which is why they depend on one exact version.
export { RESERVED_NAMES } from './define-model';
export { cellIndex, compass } from './grid';
export type { Compass } from './grid';
export { hasHints, hasPlayer, isPlayed, paceOf } from './model-traits';
export { separatorAdvice } from './params/separator-advice';
export { findSpec } from './params/spec';
export { valueOfText } from './params/value-of-text';
export { runsOf } from './runs-of';
export { invalidModel } from './sims-error';
export { nearestName, sideBySide } from './text';
