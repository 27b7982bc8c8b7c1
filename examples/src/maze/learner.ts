// A physicist who learns the hero's habits, and answers the gesture that he has seen most.
import type { Rng } from '@sims/core';
import { bestGesture, extendMaze, Physicist, type Gesture, type Round } from '@sims/rpsls-maze';

class Bohr extends Physicist {
  static readonly traits = {
    health: 150,
    chances: { rock: 20, paper: 20, scissors: 20, lizard: 20, spock: 20 },
  };
  readonly name = 'Bohr';
  protected readonly greetings = [{ kind: 'result', text: 'an electron jumps from orbit to orbit' }] as const;
  private readonly seen = { rock: 0, paper: 0, scissors: 0, lizard: 0, spock: 0 };
  private rounds = 0;

  override observe({ heroGesture }: Round): void {
    this.seen[heroGesture]++;
    this.rounds++;
  }

  override throwGesture(rng: Rng): Gesture {
    // Half of his throws stay a surprise, or a hero could learn him in turn.
    if (this.rounds === 0 || rng.chance(0.5)) return super.throwGesture(rng);
    return bestGesture(this.seen).gesture;
  }
}

export default extendMaze({ id: 'copenhagen', rulesVersion: 1, physicists: { bohr: Bohr }, fork: 'copy' });
