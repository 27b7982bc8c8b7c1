import { checkCreateOptions } from './check-create-options';
import { checkDefinition } from './check-definition';
import type { MetricsOf, MetricSpecs, Model, ModelDefinition, PolicyDefinition } from './contract';
import { MOST_DEALS } from './fair-seed';
import { openSave, replaySaved, startSaved } from './load-save';
import type { TypedEvent } from './observable';
import { randomPolicy } from './policy';
import { Position, type Origin } from './position';
import { findPreset } from './presets';
import { Rng } from './rng';
import { Run, type Safeguards } from './run';
import { parseDiceChanges, type DiceChange } from './save';
import { searchPolicy } from './search-policy';
import { requireDeclared, requireNoSecrets } from './secrets';
import { seedText } from './seed';
import { invalidArgument } from './sims-error';

/**
 * TypeScript checks the policies above `start` before it has read the view's type there. Until it has, the
 * view is `never`, which suits a policy for any view.
 */
type OnceKnown<View> = unknown extends View ? never : View;

/** How much of a model is its user's. What is stock has been tested, and needs fewer checks as it runs. */
export interface Authorship {
  /** Whether any of the user's code takes part in the rules. */
  readonly ownRules: boolean;
  /** Whether that code can keep state in fields of its own. */
  readonly ownState: boolean;
}

/** Makes a model from its rules. Seeding, validation, listeners, history, saves, undo and forks come with it. */
export function defineModel<
  Params,
  View,
  Event extends TypedEvent,
  const Specs extends MetricSpecs,
  // TypeScript settles a type at its first use. With one of their own, policies above `start` cannot cost the model its view.
  PolicyView = View,
  const Player extends string = string,
>(
  definition: ModelDefinition<Params, View, Event, Specs, OnceKnown<PolicyView>, Player>,
): Model<Params, View, Event, MetricsOf<Specs>, Player> {
  const settled = definition as unknown as ModelDefinition<Params, View, Event, Specs>;
  const model = makeModel(settled, { ownRules: true, ownState: true });
  return model as unknown as Model<Params, View, Event, MetricsOf<Specs>, Player>;
}

export function makeModel<Params, View, Event extends TypedEvent, Specs extends MetricSpecs>(
  definition: ModelDefinition<Params, View, Event, Specs>,
  { ownRules, ownState }: Authorship,
): Model<Params, View, Event, MetricsOf<Specs>> {
  const params = checkDefinition(definition);
  const { id, rulesVersion, metrics, score, show = {}, undoable = false } = definition;
  const presets = { ...definition.presets };
  const policies = { ...definition.policies } as Record<string, PolicyDefinition<View, MetricsOf<Specs>>>;
  const players = Object.freeze([...(definition.players ?? [])]);
  if (players.length > 0 && !policies.random) policies.random = { version: 1, play: randomPolicy };
  if (score && !policies.search) {
    // Search knows a quicker way to play `randomPolicy`, which is its default.
    const { random } = policies;
    const rollout = random?.play === randomPolicy ? undefined : random?.play.bind(random);
    policies.search = { version: 1, play: searchPolicy({ score, rollout }) };
  }

  /** As JSON, the last parameters with which no secret was found. It only saves time: a check always gives the same answer. */
  let checkedParams: string | undefined;
  const safeguardsFor = (values: Params): Safeguards => {
    let isChecked = !ownState;
    const beforeTrials: Safeguards['beforeTrials'] = (position) => {
      if (isChecked) return;
      requireDeclared(id, position);
      const text = JSON.stringify(values);
      if (text !== checkedParams) requireNoSecrets(id, position.origin);
      checkedParams = text;
      isChecked = true;
    };
    // The views of the stock models grow from release to release, and can be vast.
    return { beforeTrials, fingerprintsView: ownRules };
  };

  const start = (
    seed: string,
    values: Params,
    diceChanges: readonly DiceChange[] = [],
  ): Run<Params, View, Event, MetricsOf<Specs>> => {
    const origin: Origin<View, MetricsOf<Specs>> = {
      id,
      players,
      seed,
      copies: definition.fork === 'copy',
      isPlain: !ownState,
      hidesNothing: definition.hidesNothing === true,
      start: (rng, events) => definition.start(values, rng, events),
    };
    return new Run(model, seed, values, safeguardsFor(values), (outlet) =>
      Position.start(origin, outlet, diceChanges),
    );
  };

  const model: Model<Params, View, Event, MetricsOf<Specs>> = {
    id,
    rulesVersion,
    upgrade: definition.upgrade,
    params,
    presets,
    metrics,
    players,
    policies,
    score,
    undoable,
    family: definition.family ?? id,
    show,
    learning: definition.learning,
    describe: definition.describe ?? (({ type }) => type),
    create(options) {
      checkCreateOptions(options, model);
      const { seed, preset, diceChanges } = options;
      const presetParams = preset === undefined ? undefined : findPreset(presets, preset).params;
      const values = params.resolve(presetParams, options.params);
      return start(seedText(seed), values, diceChanges && parseDiceChanges(diceChanges));
    },
    deal(options) {
      let run = model.create(options);
      const seeds = new Rng(run.seed, 'deal');
      for (let deals = 1; show.isFair && !show.isFair(run); deals++) {
        if (deals === MOST_DEALS)
          throw invalidArgument(`None of ${MOST_DEALS} seeds gives a fair game with these parameters.`);
        run = model.create({ ...options, seed: seeds.seed() });
      }
      return run;
    },
    load(json) {
      const { save } = openSave(json, [model]);
      const run = startSaved(id, () => start(save.seed, params.resolve(save.params), save.diceChanges));
      replaySaved(run, save);
      return run;
    },
  };
  return Object.freeze(model);
}
