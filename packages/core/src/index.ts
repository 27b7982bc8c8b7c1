export type {
  Action,
  DiceChange,
  ForkOptions,
  Imaginable,
  Metrics,
  MetricsOf,
  MetricSpec,
  MetricSpecs,
  Model,
  ModelDefinition,
  Playable,
  PlayOptions,
  Policy,
  PolicyDefinition,
  Rules,
  Simulation,
  Trial,
  VersionedPolicy,
} from './contract';
export { COPY } from './copy-state';
export type { Copy } from './copy-state';
export { defineModel } from './define-model';
export { Dialogue, hintText, searchHint, unknownCommand } from './dialogue';
export type { Hint, Request, Say, Tone } from './dialogue';
export { Entity } from './entity';
export { modelForSave } from './load-save';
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
export { param } from './params/param';
export type { Param, ParamOverrides, ParamsOf } from './params/param';
export type { ParamEntry, ParamSchema } from './params/param-schema';
export { rangeParam } from './params/range';
export type { Range } from './params/range';
export { separatorAdvice } from './params/separator-advice';
export { findSpec } from './params/spec';
export type { ParamProblem, ParamSpec } from './params/spec';
export { valueOfText } from './params/value-of-text';
export { NEXT, randomPolicy, requireNext } from './policy';
export { REDRAW } from './redraw';
export { Rng } from './rng';
export type { Save } from './save';
export type { MarkerShape, Scene, SceneLayer } from './scene';
export { searchPolicy } from './search-policy';
export type { SearchOptions } from './search-policy';
export type { Seed } from './seed';
export { messageOf, SimsError } from './sims-error';
export type { ErrorCode } from './sims-error';
export {
  capitalize,
  textTable,
  countOf,
  formatNumber,
  listOf,
  matchName,
  nearestName,
  pluralOf,
  printable,
  quote,
  suggestName,
} from './text';
