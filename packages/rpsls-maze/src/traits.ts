import type { Chances } from './gestures';

/** A kind's row in the table of physicists. */
export interface PhysicistTraits {
  readonly health: number;
  readonly chances: Chances;
  /** In place of the first letter of its name. */
  readonly letter?: string | undefined;
  /** In place of its class's greetings. */
  readonly greeting?: string | undefined;
}

/** A kind's row in the table of physicists. */
export interface PhysicistRow {
  readonly health: number;
  /** Percentages, by gesture. */
  readonly chances: Readonly<Record<string, number>>;
  readonly letter?: string | undefined;
  readonly greeting?: string | undefined;
}
