export type {
  Action,
  Change,
  Imaginable,
  Learning,
  Metrics,
  MetricsOf,
  Model,
  ModelDefinition,
  Playable,
  Policy,
  PolicyDefinition,
  Preset,
  Rules,
  Simulation,
  Trial,
} from './contract';
export { COPY } from './copy-method';
export type { Copy } from './copy-method';
export { defineModel } from './define-model';
export { Dialogue, searchHint } from './dialogue';
export type { DialogueOptions, Hint, Request, Say, Tone } from './dialogue';
export { Entity } from './entity';
export type { Address } from './grid';
export { Observable } from './observable';
export type { EventSink, Observer, TypedEvent } from './observable';
export { param } from './params/param';
export type { Param, ParamOverrides, ParamsOf } from './params/param';
export type { Range } from './params/range';
export { NEXT, randomPolicy, requireNext } from './policy';
export { REDRAW } from './redraw';
export { Rng } from './rng';
export type { Move, Save } from './save';
export type { Scene } from './scene';
export { searchPolicy } from './search-policy';
export type { Seed } from './seed';
export type { Passage, Show, Teller, TextRoom } from './show';
export { SimsError } from './sims-error';
export type { ErrorCode } from './sims-error';
