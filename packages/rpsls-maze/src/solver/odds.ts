import { SimsError, type Action } from '@sims/core';
import { cellIndex, invalidArgument, quote } from '@sims/core/internal';
import { addressAt, beside, stepsToCentre, waysFrom, type Direction } from '../address';
import { CLEARED } from '../entities/maze';
import { bestGesture, GESTURES, prospectsOf } from '../gestures';
import type { PhysicistTraits } from '../traits';
import type { MazeView } from '../view';
import { Opponent } from './opponent';
import { Regions, type Region } from './regions';
import { WorkLimit } from './work-limit';

const DEFAULT_DETOURS = 2;
/** Chances closer than this differ only by rounding. */
export const SAME_CHANCE = 1e-12;

/** What `odds` has worked out for a position. */
export interface Odds {
  /** The chance of winning from here under best play, from 0 to 1. */
  readonly winChance: number;
  /** The same after each legal action. */
  readonly actions: Readonly<Record<Action, number>>;
  /** What best play does now. A walk over cleared cells keeps the chance too, but this one leads somewhere. */
  readonly best?: Action;
}

/**
 * The exact chance of winning under best play: the best of all strategies that fight at most `detours`
 * duels (default 2) beyond the fewest that the start needs. Throws `TOO_MUCH_WORK` if that would take too long,
 * and `UNKNOWN_RULES` in a mod that changes how a physicist duels.
 */
export function odds(
  view: MazeView,
  { detours = DEFAULT_DETOURS }: { readonly detours?: number } = {},
): Odds {
  return new OddsSolver(view).odds(view, detours);
}

/** Works out odds for the positions of one game from `first` on, and remembers what they share. */
export class OddsSolver {
  private readonly limit = new WorkLimit();
  private readonly regions: Regions;
  private readonly opponents: Opponent[];
  private readonly kinds: number[];
  private readonly mostLosses: number;
  private readonly roundDamage: number;
  private affordableDetours = DEFAULT_DETOURS;

  constructor(first: MazeView) {
    const letters = Object.keys(first.physicists);
    this.roundDamage = first.roundDamage;
    // A duel gives back less than one round's damage.
    this.mostLosses = Math.ceil(first.hero.health / first.roundDamage) + first.size * first.size;
    this.opponents = Object.values(first.physicists).map((traits) => this.opponent(traits));
    this.kinds = Array.from(first.cells.join(''), (letter) => letters.indexOf(letter));
    const kindsWithGain = this.opponents.reduce(
      (bits, { gain }, kind) => (gain > 0 ? bits | (1 << kind) : bits),
      0,
    );
    this.regions = new Regions(first.size, this.kinds, kindsWithGain, this.limit);
  }

  odds(view: MazeView, detours: number): Odds {
    if (!Number.isInteger(detours) || detours < 0) {
      throw invalidArgument(`detours must be a whole number of 0 or more, not ${quote(detours)}.`);
    }
    if (view.outcome !== 'playing') return { winChance: Number(view.outcome === 'won'), actions: {} };
    if (view.unknownRules)
      throw new SimsError(
        'UNKNOWN_RULES',
        `Odds are known only for physicists who keep to their table, and ${view.unknownRules}.`,
      );
    const lower = detours > 0 ? `detours (now ${detours}), size` : 'size';
    this.limit.restart(`Lower ${lower} or the healths, or raise roundDamage.`);

    const { size, start, hero, duel } = view;
    const cleared = Array.from(view.cells.join('')).flatMap((letter, cell) =>
      letter === CLEARED ? [cell] : [],
    );
    const after = (cells: readonly number[]): Region => {
      const fought = cells.length + this.regions.stepsFrom(cells) - stepsToCentre(start, size);
      return this.regions.get(cells, Math.max(0, Math.min(detours, size * size) - fought));
    };
    return duel
      ? this.gestureOdds(duel, hero.health, after([...cleared, cellIndex(hero.address, size)]))
      : this.moveOdds(view, cleared, after);
  }

  /** The odds with 2 detours, or with fewer if that is too much work. */
  oddsWithinReach(view: MazeView): Odds {
    for (; ; this.affordableDetours--) {
      try {
        return this.odds(view, this.affordableDetours);
      } catch (error) {
        const isTooMuch = error instanceof SimsError && error.code === 'TOO_MUCH_WORK';
        if (this.affordableDetours === 0 || !isTooMuch) throw error;
      }
    }
  }

  private gestureOdds(foe: PhysicistTraits, health: number, next: Region): Odds {
    const now = this.opponent(foe);
    const winChance = this.chanceThrough(now, health, next);
    const ifWon = this.chanceThrough(
      this.opponent({ ...foe, health: foe.health - this.roundDamage }),
      health,
      next,
    );
    const ifLost = this.chanceThrough(now, health - this.roundDamage, next);
    const actions = GESTURES.map((gesture) => {
      const { win, loss } = prospectsOf(gesture, foe.chances);
      return [gesture, win * ifWon + loss * ifLost + (1 - win - loss) * winChance] as const;
    });
    return { winChance, actions: Object.fromEntries(actions), best: bestGesture(foe.chances).gesture };
  }

  private moveOdds(
    view: MazeView,
    cleared: readonly number[],
    after: (cells: readonly number[]) => Region,
  ): Odds {
    const { size, hero } = view;
    const ways = waysFrom(hero.address, size).map((way) => ({
      way,
      cell: cellIndex(beside(hero.address, way), size),
    }));
    const stepsOf = (cell: number): number => this.regions.stepsFrom([cell]);
    const chanceAt = (cell: number): number =>
      stepsOf(cell) === 0
        ? 1
        : this.chanceThrough(this.opponents[this.kinds[cell]!]!, hero.health, after([...cleared, cell]));

    // The goal does not depend on where the hero stands, so best play never walks in circles.
    const here = cleared.length > 0 ? after(cleared) : undefined;
    const goals = (here ? this.regions.frontier(cleared) : ways.map(({ cell }) => cell))
      .filter((cell) => !here || stepsOf(cell) < here.steps || (here.detours > 0 && here.steps > 1))
      .sort((first, second) => stepsOf(first) - stepsOf(second) || first - second)
      .map((cell) => ({ cell, chance: chanceAt(cell) }));
    const goal = goals.reduce((best, other) =>
      other.chance > best.chance * (1 + SAME_CHANCE) ? other : best,
    );

    const actions = ways.map(
      ({ way, cell }) => [way, cleared.includes(cell) ? goal.chance : chanceAt(cell)] as const,
    );
    return {
      winChance: goal.chance,
      actions: Object.fromEntries(actions),
      best: firstStep(ways, goal.cell, cleared, size),
    };
  }

  private opponent(traits: PhysicistTraits): Opponent {
    return new Opponent(traits, this.roundDamage, this.mostLosses);
  }

  /** The chance of winning a duel, and then the game. */
  private chanceThrough(opponent: Opponent, health: number, next: Region): number {
    const losses = opponent.losses(this.limit);
    let chance = 0;
    let lost = 0;
    for (let left = health; left > 0 && lost < losses.length; left -= this.roundDamage) {
      chance += losses[lost]! * this.chanceFrom(next, left + opponent.gain);
      lost++;
    }
    this.limit.spend(lost);
    // Rounding can carry a sum just past 1.
    return Math.min(1, chance);
  }

  private chanceFrom(region: Region, health: number): number {
    if (region.steps === 1) return 1;
    const known = region.chances.get(health);
    if (known !== undefined) return known;
    let chance = 0;
    for (const { kind, next } of this.regions.optionsOf(region)) {
      chance = Math.max(chance, this.chanceThrough(this.opponents[kind]!, health, next));
    }
    region.chances.set(health, chance);
    return chance;
  }
}

/** The first move of a shortest walk to `goal` over cleared cells. */
function firstStep(
  ways: readonly { way: Direction; cell: number }[],
  goal: number,
  cleared: readonly number[],
  size: number,
): Direction {
  const reached = new Map(ways.map(({ way, cell }) => [cell, way]));
  for (const [cell, way] of reached) {
    const address = addressAt(cell, size);
    for (const onward of cleared.includes(cell) ? waysFrom(address, size) : []) {
      const next = cellIndex(beside(address, onward), size);
      if (!reached.has(next)) reached.set(next, way);
    }
  }
  return reached.get(goal)!;
}
