import {
  NEXT,
  randomPolicy,
  type Action,
  type Imaginable,
  type Playable,
  type PolicyDefinition,
} from '@sims/core';
import type { RpgMetrics } from '../metrics';
import { Tactician } from './tactics';
import { AUTO } from './turn';
import type { QuestView } from './view';

/** A search tries this many of the tactician's choices beside `auto`, and each so many times. */
const SHORTLIST = 2;
const TRIALS = 20;
/** In a search, a life is worth this much health. */
const LIFE = 100;

type Game = Imaginable<QuestView, RpgMetrics>;

function* auto(game: Playable<QuestView>): Generator<Action, void> {
  for (let [first] = game.actions(); first !== undefined; [first] = game.actions()) yield first;
}

/** A policy that picks from the tactician's actions, which come best first. */
function advised(
  pick: (actions: Action[], game: Game) => Action,
): PolicyDefinition<QuestView, RpgMetrics>['play'] {
  return function* (game) {
    for (let view = game.view(); view.outcome === 'playing'; view = game.view()) {
      if (view.turn) {
        const actions = new Tactician(view, view.turn).advise().map(({ action }) => action);
        yield pick(actions, game);
      } else yield NEXT;
    }
  };
}

/** A turn has dozens of actions, and the dice drown most of their differences. So only a few are tried. */
function search(actions: Action[], game: Game): Action {
  if (actions.length === 1) return actions[0]!;
  const tried = [...new Set([...actions.slice(0, SHORTLIST), AUTO])].map((action) => ({
    action,
    total: Array.from({ length: TRIALS }, () => scoreAfter(action, game)).reduce((sum, score) => sum + score),
  }));
  return tried.reduce((best, other) => (other.total > best.total ? other : best)).action;
}

/** Of one imagined end of this battle. The party rests after it, so looking further would add only noise. */
function scoreAfter(action: Action, game: Game): number {
  const trial = game.imagine();
  trial.step(action);
  while (trial.actions()[0] === AUTO) trial.step(AUTO);
  return trial.view().party.reduce((sum, { death, tally }) => sum + (death ? 0 : LIFE) - tally.taken, 0);
}

export const policies: Readonly<Record<string, PolicyDefinition<QuestView, RpgMetrics>>> = {
  auto: { version: 1, play: auto },
  random: { version: 1, play: randomPolicy },
  search: { version: 1, play: advised(search) },
  best: { version: 1, play: advised(([first]) => first!) },
};
