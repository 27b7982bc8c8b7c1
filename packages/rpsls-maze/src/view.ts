import type { Address } from '@sims/core';
import type { Chances } from './gestures';

/** What a player may know of a kind of physicist. */
export interface PhysicistKind {
  readonly name: string;
  readonly health: number;
  readonly chances: Chances;
}

/** All that the hero knows: everything but the gestures to come. */
export interface MazeView {
  readonly outcome: 'playing' | 'won' | 'lost';
  readonly size: number;
  /** A text for each row: a living physicist's letter, `X` for the centre, or `.` for a cleared cell. */
  readonly cells: readonly string[];
  readonly start: Address;
  readonly hero: { readonly name: string; readonly health: number; readonly address: Address };
  /** The physicist whom the hero faces, with the health that it has left. */
  readonly duel: (PhysicistKind & { readonly letter: string }) | null;
  readonly roundDamage: number;
  /** By letter. */
  readonly physicists: Readonly<Record<string, PhysicistKind>>;
  /** Only in a mod that changes behaviour: `Bayes overrides throwGesture`. The chances may then not be what is thrown. */
  readonly unknownRules?: string;
}
