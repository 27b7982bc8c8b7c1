// Search for a mod whose rules the solver does not know. A win takes hundreds of actions and long rests,
// which a search of single actions never finds. So this one searches errands: rest, walk to a home, fight.
import { searchPolicy, type Action, type Imaginable, type Playable, type Rng, type Trial } from '@sims/core';
import { distance, route } from '../address';
import { foresee, mostDamagingSlot } from '../forecast';
import { LONGEST_REST } from '../game';
import type { HalloweenMetrics } from '../metrics';
import { homeAt, type HalloweenView, type HomeView } from '../view';

const HOMES_TO_TRY = 4;
const LONGEST_FIGHT = 200;
/** It gives up after this many errands in a row that leave the monsters no weaker. */
const PATIENCE = 8;
/** In place of a kind of weapon: whichever does the most damage. */
const ANY = '*';

type Game = Imaginable<HalloweenView, HalloweenMetrics>;

const search = searchPolicy<HalloweenView, HalloweenMetrics>({
  iterations: 60,
  maxDepth: 3,
  score: ({ health, hostiles, initialHostiles, turns }) =>
    (health > 0 ? 1 : 0) - (hostiles + turns / 10_000) / initialHostiles,
});

export function* searchErrands(game: Game, rng: Rng): Generator<Action, void> {
  let [least, idle] = [Infinity, 0];
  const choices = {
    view: () => game.view(),
    actions: () => errandsIn(game.view()),
    imagine: () => new ErrandTrial(game.imagine()),
  };
  for (const errand of search(choices, rng)) {
    yield* actionsOf(errand, game);
    const left = game.view().homes.reduce((sum, home) => sum + healthOfHostiles(home), 0);
    idle = left < least ? 0 : idle + 1;
    least = Math.min(least, left);
    if (idle === PATIENCE) return;
  }
}

/** A trial whose actions are errands. */
class ErrandTrial implements Trial<HalloweenView, HalloweenMetrics> {
  constructor(private readonly trial: Trial<HalloweenView, HalloweenMetrics>) {}

  get done(): boolean {
    return this.trial.done;
  }

  readonly view = (): HalloweenView => this.trial.view();
  readonly actions = (): Action[] => errandsIn(this.trial.view());
  readonly metrics = (): HalloweenMetrics => this.trial.metrics();
  readonly imagine = (): ErrandTrial => new ErrandTrial(this.trial.imagine());

  step(errand: Action): void {
    for (const action of actionsOf(errand, this.trial)) {
      this.trial.step(action);
      if (this.done) return;
    }
  }
}

/** `2 3 NerdBombs`: each of the gentlest homes, with each kind of weapon to lead with. */
function errandsIn({ outcome, homes, player }: HalloweenView): Action[] {
  const kinds = new Set([ANY, ...player.slots.flatMap((weapon) => weapon?.kind ?? [])]);
  return homes
    .filter(({ hostiles }) => outcome === 'playing' && hostiles > 0)
    .sort((first, second) => first.toll - second.toll)
    .slice(0, HOMES_TO_TRY)
    .flatMap(({ row, column }) => [...kinds].map((kind) => `${row} ${column} ${kind}`));
}

function* actionsOf(errand: Action, game: Playable<HalloweenView>): Generator<Action, void> {
  const [row, column, kind] = errand.split(' ');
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
  const wanted = Math.min(maxHealth ?? Infinity, 100 + Math.max(0, goal.toll) * throws);
  if (!haven || player.health >= wanted) return [];
  const turns = Math.min(LONGEST_REST, Math.ceil((wanted - player.health) / -haven.toll));
  return [...route(player.home, haven), `rest ${turns}`];
}

/** Throws until the home is clear, or the next throw looks fatal. */
function* fight(kind: string, game: Playable<HalloweenView>): Generator<Action, void> {
  for (let throws = 0, surprise = 0; throws < LONGEST_FIGHT; throws++) {
    const view = game.view();
    const home = homeAt(view);
    const { slots, health } = view.player;
    // What a mod's weapon does is not in the view, so one that is asked for is thrown whatever its damage.
    const slot =
      slots.findIndex((weapon) => weapon?.kind === kind) + 1 ||
      (mostDamagingSlot(view, home, ({ usesLeft }) => kind === ANY || usesLeft === null) ?? 0);
    if (slot === 0 || home.hostiles === 0) return;
    const { toll } = foresee(view, slots[slot - 1]!);
    if (toll + surprise >= health) return;
    yield `attack ${slot}`;
    surprise = Math.max(surprise, health - toll - game.view().player.health);
  }
}

function healthOfHostiles({ residents }: HomeView): number {
  return residents.reduce((sum, { hostile, health }) => (hostile ? sum + health : sum), 0);
}
