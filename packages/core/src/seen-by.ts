import type { Simulation } from './contract';
import { SimsError } from './sims-error';

/**
 * A run as a host shows it to the person who plays `player`. Whatever shows a run, and knows nothing of players,
 * then gets that person's view and choices. `people` are all the players whom no policy plays.
 */
export function seenBy(run: Simulation, player: string, people: readonly string[] = [player]): Simulation {
  const own: Partial<Simulation> = {
    player,
    view: (whose = player) => run.view(whose),
    actions: () => (run.mover === player ? run.actions() : []),
    imagine: (whose = player) => run.imagine(whose),
    undo() {
      for (let left = actionsSinceTurnOf(run, people); left > 0; left--) run.undo();
    },
  };
  return new Proxy(run, { get: (_, key): unknown => Reflect.get(Object.hasOwn(own, key) ? own : run, key) });
}

/** To take back only a policy's answer would just make it answer again. */
function actionsSinceTurnOf(run: Simulation, people: readonly string[]): number {
  const earlier = run.fork();
  for (let count = 1; count <= run.history.length; count++) {
    earlier.undo();
    if (people.includes(earlier.mover!)) return count;
  }
  throw new SimsError('CANNOT_UNDO', 'There is nothing to undo.');
}
