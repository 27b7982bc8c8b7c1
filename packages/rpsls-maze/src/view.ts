import type { Address } from './address';
import type { PhysicistTraits } from './entities/physicist';

export interface PhysicistKind extends PhysicistTraits {
  readonly name: string;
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
}
