// What our other packages share. It may change in any release, which is why they depend on one exact version.
export { asPlainData } from './as-plain-data';
export { RESERVED_NAMES } from './check-definition';
export { constant } from './constants';
export type { Lineup, MetricSpec, SpecsOf } from './contract';
export { hintText, splitCommand, unknownCommand } from './dialogue';
export { fairSeed } from './fair-seed';
export { cellIndex, compass } from './grid';
export type { Compass } from './grid';
export { hasHints, hasPlayer, isPlayed, paceOf, viewsDiffer } from './host-queries';
export { numbersOnly } from './list-fields';
export { modelForSave, modelForVersion, openSave, replaySaved, startSaved } from './load-save';
export type { Played } from './load-save';
export { defineMod, modOf } from './mods/define-mod';
export { modFactory, stockModel } from './mods/factory';
export type { ModFactory } from './mods/factory';
export type { Family, FamilyTypes } from './mods/family';
export { findOverride } from './mods/find-override';
export type { Additions } from './mods/inference';
export { joinKinds, requireKind, requireSubclass } from './mods/kinds';
export type { ByName, KindClass, Kinds, KindTable } from './mods/kinds';
export type { Given, OwnClasses, OwnEvent, OwnParams, PartEvents, PartParams, PartViews } from './mods/own';
export type { EventOfType, Subject } from './observable';
export { checkName } from './params/check-name';
export { jsonSchemaOf } from './params/json-schema';
export { kindKey, overlay, problemOfKindKey } from './params/overlay';
export type { FieldsOf, ParamFields } from './params/param';
export type { ParamEntry, ParamSchema } from './params/param-schema';
export { rangeParam } from './params/range';
export { separatorAdvice } from './params/separator-advice';
export { findSpec, isTable, joinName } from './params/spec';
export type { GroupSpec, ListSpec, NumberSpec, ParamProblem, ParamSpec, TableSpec } from './params/spec';
export { valueOfText } from './params/value-of-text';
export { dialogueOf, positionOf, summaryOf } from './plain-dialogue';
export { requirePlayer } from './players';
export { defaultPolicy, findPolicy, isPolicyName } from './policy';
export { redrawEach } from './redraw';
export { refusedAt, replay } from './replay';
export { runLengths } from './run-lengths';
export { parseSave, saveOf } from './save';
export type { DiceChange } from './save';
export type { Coordinates, MarkerShape, Rectangle, SceneEdges, SceneLayer, SceneRaster } from './scene';
export type { AgentRow, Ink, LineStyle, Moment } from './show';
export { seenBy } from './seen-by';
export { invalidArgument, invalidModel, messageOf } from './sims-error';
export {
  capitalize,
  countOf,
  formatNumber,
  listOf,
  matchName,
  nearestName,
  pluralOf,
  printable,
  quote,
  sideBySide,
  suggestName,
  textTable,
} from './text';
export { middleOf, requireTrait } from './traits';
export type { WithTraits } from './traits';
export { isUntouched } from './untouched-dice';
