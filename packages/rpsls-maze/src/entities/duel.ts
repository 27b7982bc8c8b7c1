import { SimsError, type Rng } from '@sims/core';
import { verbFor, type Gesture } from '../gestures';
import type { Hero } from './hero';
import type { Physicist } from './physicist';

export const DEFAULT_ROUND_DAMAGE = 50;

/** What both threw, and who won. */
export interface Round {
  readonly heroGesture: Gesture;
  readonly physicistGesture: Gesture;
  /** For the hero. */
  readonly outcome: 'win' | 'loss' | 'tie';
}

/** Rounds until one side is out of health. Nobody leaves it. */
export class Duel {
  constructor(
    readonly hero: Hero,
    readonly physicist: Physicist,
    private readonly roundDamage = DEFAULT_ROUND_DAMAGE,
  ) {}

  play(heroGesture: Gesture, rng: Rng): Round {
    if (!this.hero.alive || !this.physicist.alive) throw new SimsError('ILLEGAL_ACTION', 'The duel is over.');
    const physicistGesture = this.physicist.throwGesture(rng);
    if (physicistGesture === heroGesture) return { heroGesture, physicistGesture, outcome: 'tie' };
    const heroWins = verbFor(heroGesture, physicistGesture) !== undefined;
    const loser = heroWins ? this.physicist : this.hero;
    loser.loseRound(this.roundDamage);
    return { heroGesture, physicistGesture, outcome: heroWins ? 'win' : 'loss' };
  }
}
