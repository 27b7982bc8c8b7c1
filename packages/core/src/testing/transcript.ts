import type { Lineup, Model } from '../contract';
import type { TypedEvent } from '../observable';
import type { ParamOverrides } from '../params/param';
import type { Seed } from '../seed';

/** The run that `transcript` tells. */
export interface TranscriptOptions<Params, View> {
  readonly seed: Seed;
  readonly params?: ParamOverrides<Params>;
  /** Policies may improve, so a golden transcript is safest with a fixed list: `() => actions`, or one for each player. */
  readonly policy?: Lineup<View>;
}

/** A whole run as text that a reviewer can read: each action, its events as sentences, and the metrics. */
export function transcript<Params, View, Event extends TypedEvent, Results>(
  model: Model<Params, View, Event, Results>,
  { seed, params, policy }: TranscriptOptions<Params, View>,
): string {
  const run = model.create({ seed, params });
  const changes = JSON.stringify(model.params.changes(run.params));
  const lines = [`${model.id}, rules version ${model.rulesVersion}, seed ${run.seed}, parameters ${changes}`];
  const sentences: string[] = [];
  run.onAny((event) => sentences.push(model.describe(event)));
  for (const action of run.follow(policy as Lineup<View, Results> | undefined))
    lines.push('', `> ${action}`, ...sentences.splice(0));
  return [...lines, '', JSON.stringify(run.metrics(), null, 2), ''].join('\n');
}
