// Search for a mod whose rules the solver does not know. A win takes hundreds of actions and long rests,
// which a search of single actions never finds. So this one searches macro-actions: rest, walk to a home, fight.
import { searchPolicy, type Action, type Imaginable, type Playable, type Rng, type Trial } from '@sims/core';
import { distance, route } from '../address';
import { foresee, mostDamagingSlot } from '../forecast';
import { LONGEST_REST } from '../game';
import type { HalloweenMetrics } from '../metrics';
import { homeAt, type HalloweenView, type HomeView } from '../view';

const HOMES_TO_TRY = 4;
const LONGEST_FIGHT = 200;
/** Rest goes on until the player has this much more than a fight should take. */
const SPARE_HEALTH = 100;
/** It gives up after this many macros in a row that leave the monsters no weaker. */
const MOST_IDLE_MACROS = 8;
/** In place of a kind of weapon: whichever does the most damage. */
const ANY = '*';

type Game = Imaginable<HalloweenView, HalloweenMetrics>;

const search = searchPolicy<HalloweenView, HalloweenMetrics>({
  iterations: 60,
  maxDepth: 3,
  score: ({ health, hostiles, initialHostiles, turns }) =>
    (health > 0 ? 1 : 0) - (hostiles + turns / 10_000) / initialHostiles,
});

export function* searchMacros(game: Game, rng: Rng): Generator<Action, void> {
  let least = Infinity;
  let idle = 0;
  const choices = {
    view: () => game.view(),
    actions: () => macrosIn(game.view()),
    imagine: () => new MacroTrial(game.imagine()),
  };
  for (const macro of search(choices, rng)) {
    yield* actionsOf(macro, game);
    const left = game.view().homes.reduce((sum, home) => sum + healthOfHostiles(home), 0);
    idle = left < least ? 0 : idle + 1;
    least = Math.min(least, left);
    if (idle === MOST_IDLE_MACROS) return;
  }
}

/** A trial whose actions are macros. */
class MacroTrial implements Trial<HalloweenView, HalloweenMetrics> {
  constructor(private readonly trial: Trial<HalloweenView, HalloweenMetrics>) {}

  get done(): boolean {
    return this.trial.done;
  }

  readonly view = (): HalloweenView => this.trial.view();
  readonly actions = (): Action[] => macrosIn(this.trial.view());
  readonly metrics = (): HalloweenMetrics => this.trial.metrics();
  readonly imagine = (): MacroTrial => new MacroTrial(this.trial.imagine());

  step(macro: Action): void {
    for (const action of actionsOf(macro, this.trial)) {
      this.trial.step(action);
      if (this.done) return;
    }
  }
}

/** `2 3 NerdBombs`: each of the gentlest homes, with each kind of weapon to lead with. */
function macrosIn({ outcome, homes, player }: HalloweenView): Action[] {
  const kinds = new Set([ANY, ...player.slots.flatMap((weapon) => weapon?.kind ?? [])]);
  return homes
    .filter(({ hostiles }) => outcome === 'playing' && hostiles > 0)
    .sort((first, second) => first.toll - second.toll)
    .slice(0, HOMES_TO_TRY)
    .flatMap(({ row, column }) => [...kinds].map((kind) => `${row} ${column} ${kind}`));
}

function* actionsOf(macro: Action, game: Playable<HalloweenView>): Generator<Action, void> {
  const [row, column, kind] = macro.split(' ');
  const home = homeAt(game.view(), { row: Number(row), column: Number(column) });
  yield* restFor(home, game.view());
  yield* route(game.view().player.home, home);
  yield* fight(kind!, game);
}

/** In the best haven, until the player could wear the home down with bare attack. */
function restFor(goal: HomeView, { homes, player, maxHealth }: HalloweenView): Action[] {
  // A haven that still has a monster may hide a surprise.
  const [haven] = homes
    .filter(({ toll }) => toll < 0)
    .sort(
      (first, second) =>
        Math.sign(first.hostiles) - Math.sign(second.hostiles) ||
        first.toll - second.toll ||
        distance(first, goal) - distance(second, goal),
    );
  const throws = Math.max(...goal.residents.map(({ health }) => health)) / Math.max(1, player.attack);
  const wanted = Math.min(maxHealth ?? Infinity, SPARE_HEALTH + Math.max(0, goal.toll) * throws);
  if (!haven || player.health >= wanted) return [];
  const turns = Math.min(LONGEST_REST, Math.ceil((wanted - player.health) / -haven.toll));
  return [...route(player.home, haven), `rest ${turns}`];
}

/** Throws until the home is clear, or the next throw looks fatal. */
function* fight(kind: string, game: Playable<HalloweenView>): Generator<Action, void> {
  // The most by which a turn has cost more than was foreseen.
  let surprise = 0;
  for (let throws = 0; throws < LONGEST_FIGHT; throws++) {
    const view = game.view();
    const { slots, health } = view.player;
    const slot = slotFor(kind, view);
    if (slot === undefined || homeAt(view).hostiles === 0) return;
    const { toll } = foresee(view, slots[slot - 1]!);
    if (toll + surprise >= health) return;
    yield `attack ${slot}`;
    surprise = Math.max(surprise, health - toll - game.view().player.health);
  }
}

/** What a mod's weapon does is not in the view, so one that is asked for is thrown whatever its damage. */
function slotFor(kind: string, view: HalloweenView): number | undefined {
  const index = view.player.slots.findIndex((weapon) => weapon?.kind === kind);
  if (index >= 0) return index + 1;
  return mostDamagingSlot(view, homeAt(view), ({ usesLeft }) => kind === ANY || usesLeft === null);
}

function healthOfHostiles({ residents }: HomeView): number {
  return residents.reduce((sum, { hostile, health }) => (hostile ? sum + health : sum), 0);
}
