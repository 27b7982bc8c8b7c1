import type { Action, Metrics, Simulation } from '../contract';
import type { TypedEvent } from '../observable';
import type { Position } from '../position';
import { Rng } from '../rng';
import { insideOf } from '../run-inside';
import { quote } from '../text';
import { dataText } from './data-text';
import { ensure, retrace, viewersOf, type Reference } from './reference';

/** Each throws if the model breaks it, and passes a model that lacks what it checks. They rely on forks. */
export const PLAYER_CHECKS: Readonly<Record<string, (reference: Reference) => void>> = {
  'each player has a score'(reference) {
    const { score, players } = reference.model;
    if (!score) return;
    const run = reference.start();
    retrace(reference, run);
    for (const player of players) {
      const value = score(run.metrics(), player);
      ensure(Number.isFinite(value), `that of ${player} is ${quote(value)} at the end.`);
    }
  },

  'events and metrics tell no secret'(reference) {
    const run = reference.start();
    retrace(reference, run, (step) => {
      const action = reference.actions[step];
      if (action === undefined || run.mover === undefined) return;
      const otherAction = run.actions().find((other) => other !== action);
      const real = turnOf(run, action);
      for (const player of run.model.players) {
        const others = [turnOf(run, action, player)];
        if (otherAction !== undefined && player !== run.mover) others.push(turnOf(run, otherAction));
        for (const other of others) {
          if (!real || !other || !isHiddenFrom(player, real, other)) continue;
          const problem = `what the view of ${player} hides, after ${step + 1} steps. All players are shown them.`;
          ensure(real.events === other.events, `the events tell ${problem}`);
          ensure(real.metrics === other.metrics, `the metrics tell ${problem}`);
        }
      }
    });
  },

  'a learner is given every action, and numbers'(reference) {
    const { learning } = reference.model;
    if (!learning) return;
    const run = reference.start();
    const listed = new Set(learning.actions(run.params));
    const { length } = learning.observe(run.view(), run.params);
    retrace(reference, run, (step) => {
      const missing = run.actions().find((action) => !listed.has(action));
      ensure(
        missing === undefined,
        `learning.actions lacks ${quote(missing)}, which is legal after ${step} steps.`,
      );
      for (const player of viewersOf(run)) {
        const numbers = Array.from(learning.observe(run.view(player), run.params));
        const problem = `learning.observe does not give ${length} finite numbers after ${step} steps.`;
        ensure(numbers.length === length && numbers.every(Number.isFinite), problem);
      }
    });
  },
};

/** What a turn shows, as text. */
interface Turn {
  readonly views: ReadonlyMap<string, string>;
  readonly events: string;
  readonly metrics: string;
}

/**
 * Takes an action in a fork, always with the same dice, after a redraw of what is hidden from a player if one is
 * named. Nothing, if the action is then illegal or ends the game, after which all may be told.
 */
function turnOf(run: Simulation, action: Action, redrawFor?: string): Turn | undefined {
  const events: TypedEvent[] = [];
  const outlet = {
    muted: false,
    listening: true,
    emit: (event: TypedEvent) => events.push(event),
  };
  const game = insideOf(run).position.fork(outlet) as Position<unknown, Metrics>;
  if (redrawFor !== undefined) game.changeDice(new Rng(game.length), redrawFor);
  if (!game.rules.actions().includes(action)) return undefined;
  game.changeDice('same');
  events.length = 0;
  game.apply(action);
  if (game.rules.done) return undefined;
  return {
    views: new Map(run.model.players.map((player) => [player, dataText(game.view(player))])),
    events: dataText(events.map((event) => [event, run.model.describe(event)])),
    metrics: dataText(game.rules.metrics()),
  };
}

/** Whether two turns leave the player with the same view, and somebody else with a different one. */
function isHiddenFrom(player: string, one: Turn, other: Turn): boolean {
  const differing = [...one.views.keys()].filter((name) => one.views.get(name) !== other.views.get(name));
  return differing.length > 0 && !differing.includes(player);
}
