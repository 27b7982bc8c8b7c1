import type { SpecsOf } from '@sims/core/internal';

/** What a game has come to. `halloween.metrics` explains each. */
export type HalloweenMetrics = Readonly<
  { won: boolean } & Record<
    'turns' | 'health' | 'initialHostiles' | 'hostiles' | 'damageTaken' | 'candy',
    number
  >
>;

export const metrics: SpecsOf<HalloweenMetrics> = {
  won: { kind: 'boolean', meaning: 'Whether no hostile is left' },
  turns: { kind: 'number', meaning: 'Turns taken; `rest N` is N' },
  health: { kind: 'number', meaning: "The player's health; 0 or less after a loss" },
  initialHostiles: { kind: 'number', meaning: 'Hostiles at the start' },
  hostiles: { kind: 'number', meaning: 'Hostiles left' },
  damageTaken: { kind: 'number', meaning: 'All that hostiles dealt' },
  candy: { kind: 'number', meaning: 'All that Persons gave' },
};
