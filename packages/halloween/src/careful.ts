// The policy by which the presets are measured: a thoughtful newcomer, who looks one throw ahead.
import type { Action, Playable } from '@sims/core';
import { distance, route } from './address';
import { foresee } from './forecast';
import { LONGEST_REST } from './game';
import { homeAt, type HalloweenView, type HomeView } from './view';

/** In a dangerous fight, candy that runs out is thrown if it does this many times the harm of candy that does not. */
const WORTH_SPENDING = 1.5;

interface Option {
  readonly slot: number;
  readonly isEndless: boolean;
  /** The health that it takes from hostiles, without what goes to waste. */
  readonly harm: number;
  readonly toll: number;
  readonly isFatal: boolean;
}

/** The least dangerous home next, with strong candy only where it counts, and a rest before a blow that could kill. */
export function* careful(game: Playable<HalloweenView>): Generator<Action, void> {
  // A home changes only while the player is in it, so one sorting serves the whole game.
  for (const goal of game.view().homes.toSorted((first, second) => first.toll - second.toll)) {
    for (;;) {
      const actions = nextActions(game.view(), homeAt(game.view(), goal));
      if (!actions) break;
      yield* actions;
    }
  }
}

/** None if nothing in the home can be harmed. With no way out, the player goes down fighting. */
function nextActions(view: HalloweenView, goal: HomeView): Action[] | undefined {
  const options = optionsAt(view, goal);
  const isSafe = costOfFight(view, goal) < view.player.health / 2;
  const endlessWeight = isSafe ? Number.MAX_SAFE_INTEGER : WORTH_SPENDING;
  const worth = ({ harm, isEndless }: Option): number => (isEndless ? endlessWeight * harm : harm);
  const [wanted] = options.toSorted((first, second) => worth(second) - worth(first));
  if (!wanted) return undefined;
  const throwing = ({ slot }: Option): Action[] => [...route(view.player.home, goal), `attack ${slot}`];
  if (!wanted.isFatal) return throwing(wanted);
  const [safest] = options.toSorted((first, second) => first.toll - second.toll);
  return restFor(view, goal) ?? throwing(safest!);
}

function optionsAt(view: HalloweenView, home: HomeView): Option[] {
  const there = { ...view, player: { ...view.player, home } };
  const before = home.residents.reduce((sum, { hostile, health }) => (hostile ? sum + health : sum), 0);
  return view.player.slots.flatMap((weapon, index) => {
    if (!weapon) return [];
    const { hits, toll, health } = foresee(there, weapon);
    const harm = before - hits.reduce((sum, hit) => sum + hit.health, 0);
    return harm > 0
      ? { slot: index + 1, isEndless: weapon.usesLeft === null, harm, toll, isFatal: health <= 0 }
      : [];
  });
}

/** In the best haven, up to the cap, or else until bare attack could clear the home. */
function restFor(view: HalloweenView, goal: HomeView): Action[] | undefined {
  const { homes, player, maxHealth } = view;
  const [haven] = homes
    .filter(({ toll }) => toll < 0)
    .sort((first, second) => first.toll - second.toll || distance(first, goal) - distance(second, goal));
  const wanted = maxHealth ?? 1 + costOfFight(view, goal);
  if (!haven || player.health >= wanted) return undefined;
  const turns = Math.min(LONGEST_REST, Math.ceil((wanted - player.health) / -haven.toll));
  return [...route(player.home, haven), `rest ${turns}`];
}

/** The most health that it could take to clear a home with bare attack. */
function costOfFight({ player }: HalloweenView, { residents, toll }: HomeView): number {
  const toughest = Math.max(...residents.map(({ hostile, health }) => (hostile ? health : 0)));
  return toll * Math.ceil(toughest / Math.max(1, player.attack));
}
