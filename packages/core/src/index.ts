export type {
  Action,
  Change,
  ForkOptions,
  Imaginable,
  Metrics,
  MetricsOf,
  MetricSpec,
  MetricSpecs,
  MetricValues,
  Model,
  ModelDefinition,
  Playable,
  PlayOptions,
  Policy,
  PolicyDefinition,
  Preset,
  Rules,
  Simulation,
  SpecsOf,
  Trial,
  VersionedPolicy,
} from './contract';
export { COPY } from './copy-state';
export type { Copy } from './copy-state';
export { defineModel } from './define-model';
export { Dialogue, hintText, searchHint, unknownCommand } from './dialogue';
export type { DialogueOptions, Hint, Request, Say, Tone } from './dialogue';
export { Entity } from './entity';
export { fairSeed } from './fair-seed';
export type { Address } from './grid';
export { modelForSave } from './load-save';
export { checkMod } from './mods/check-mod';
export { defineMod } from './mods/define-mod';
export type { ModBase } from './mods/define-mod';
export { findOverride } from './mods/find-override';
export { joinKinds, requireKind, requireSubclass } from './mods/kinds';
export type { KindClass, Kinds, KindTable } from './mods/kinds';
export type {
  Empty,
  Given,
  MetricKinds,
  Mod,
  Modded,
  ModMetric,
  ModMetrics,
  OwnEvent,
  OwnParams,
  StockTypes,
} from './mods/mod';
export { Observable } from './observable';
export type {
  EventOfType,
  EventSink,
  Listenable,
  Listener,
  Observer,
  Subject,
  TypedEvent,
  Unsubscribe,
} from './observable';
export type { JsonSchema } from './params/json-schema';
export { param } from './params/param';
export type {
  FieldsOf,
  LengthOptions,
  NestedOptions,
  NumberOptions,
  Param,
  ParamFields,
  ParamOptions,
  ParamOverrides,
  ParamsOf,
  ParamValue,
  PartOf,
} from './params/param';
export type { ParamEntry, ParamSchema } from './params/param-schema';
export { rangeParam } from './params/range';
export type { Range } from './params/range';
export type {
  BaseSpec,
  BooleanSpec,
  ChoiceSpec,
  GroupSpec,
  ListSpec,
  NumberSpec,
  ParamProblem,
  ParamSpec,
  TableSpec,
  TextSpec,
} from './params/spec';
export { dialogueOf, positionOf, summaryOf } from './plain-dialogue';
export { NEXT, randomPolicy, requireNext } from './policy';
export { REDRAW } from './redraw';
export { replay } from './replay';
export { Rng } from './rng';
export type { DiceChange, Save } from './save';
export type { MarkerShape, Rectangle, Scene, SceneArea, SceneLayer } from './scene';
export { searchPolicy } from './search-policy';
export type { SearchOptions } from './search-policy';
export type { Seed } from './seed';
export type { Ink, LineStyle, Moment, Passage, Show, Teller, TextRoom } from './show';
export { messageOf, SimsError } from './sims-error';
export type { ErrorCode } from './sims-error';
export {
  capitalize,
  countOf,
  formatNumber,
  listOf,
  matchName,
  pluralOf,
  printable,
  quote,
  suggestName,
  textTable,
} from './text';
