import type { MetricsOf } from '@sims/core';

export const metrics = {
  won: { kind: 'boolean', meaning: 'Whether no hostile is left' },
  turns: { kind: 'number', meaning: 'Turns taken; `rest N` is N' },
  health: { kind: 'number', meaning: "The player's health; 0 or less after a loss" },
  initialHostiles: { kind: 'number', meaning: 'Hostiles at the start' },
  hostiles: { kind: 'number', meaning: 'Hostiles left' },
  damageTaken: { kind: 'number', meaning: 'All that hostiles dealt' },
  candy: { kind: 'number', meaning: 'All that Persons gave' },
} as const;

export type HalloweenMetrics = MetricsOf<typeof metrics>;
