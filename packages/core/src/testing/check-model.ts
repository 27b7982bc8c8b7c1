import type { Lineup, Model, Simulation } from '../contract';
import type { TypedEvent } from '../observable';
import type { ParamOverrides } from '../params/param';
import { randomPolicy } from '../policy';
import type { Seed } from '../seed';
import { messageOf, SimsError } from '../sims-error';
import { quote } from '../text';
import { CHECKS } from './checks';
import { checkSecrets, FORK_CHECKS } from './fork-checks';
import { PLAYER_CHECKS } from './player-checks';
import { ensure, snapshotOf, type Reference } from './reference';

/** The runs that `checkModel` tries. */
export interface CheckOptions<Params, View> {
  /** Default 1, 2 and 3. */
  readonly seeds?: readonly Seed[];
  readonly params?: ParamOverrides<Params>;
  /** How the runs are played. Default: any legal action. */
  readonly policy?: Lineup<View>;
  /** A run must end within this many actions. Default 1,000; the work grows with the square of a run's length. */
  readonly maxSteps?: number;
}

/** Checks that a model keeps the contract. Throws `CONTRACT_BROKEN`, naming the check, the seed and the step. */
export function checkModel<Params, View, Event extends TypedEvent, Results>(
  typedModel: Model<Params, View, Event, Results>,
  { seeds = [1, 2, 3], params, policy = randomPolicy, maxSteps = 1000 }: CheckOptions<Params, View> = {},
): void {
  const model = typedModel as Model;
  const resolved = model.params.resolve(params);
  for (const seed of seeds) {
    const start = (): Simulation => model.create({ seed, params: resolved });
    const check = (name: string, run: () => void): void => {
      try {
        run();
      } catch (cause) {
        const message = `${model.id} fails "${name}" with seed ${quote(seed)}: ${messageOf(cause)}`;
        throw new SimsError('CONTRACT_BROKEN', message, { cause });
      }
    };

    const run = start();
    const snapshots: string[] = [];
    check('it starts', () => snapshots.push(snapshotOf(run)));
    check('every listed action works', () => {
      const turns = run.follow(policy as Lineup<unknown>, { maxSteps });
      while (!turns.next().done) snapshots.push(snapshotOf(run));
    });
    check('it ends', () => ensure(run.done, `the run is unfinished after ${run.history.length} steps.`));

    const reference: Reference = { model, start, snapshots, actions: run.history };
    for (const [name, holds] of Object.entries({ ...CHECKS, ...FORK_CHECKS, ...PLAYER_CHECKS }))
      check(name, () => holds(reference));
    // It plays games of its own, whatever the seed.
    if (seed === seeds[0]) check('a trial knows only the view', () => checkSecrets(start()));
  }
}
