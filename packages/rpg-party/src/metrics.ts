import type { MetricsOf, MetricSpec } from '@sims/core';
import { ADVENTURER_TYPES, type AdventurerType } from './data/adventurers';
import { titleOf } from './words/names';

const BY_TYPE = {
  SetOut: 'who set out',
  Died: 'who died',
  Dealt: 'took this much health from monsters',
  Taken: 'lost this much health',
  Prevented: 'kept this much damage off the party, by armour or wards',
} as const;

export type TypeMetric = `${AdventurerType}${keyof typeof BY_TYPE}`;

const byType = ADVENTURER_TYPES.flatMap((type) =>
  Object.entries(BY_TYPE).map(([name, meaning]): [string, MetricSpec] => [
    type + name,
    { kind: 'number', meaning: `${titleOf(type)}s ${meaning}` },
  ]),
);

export const metrics = {
  survivors: { kind: 'number', meaning: 'Adventurers alive' },
  anyDeath: { kind: 'boolean', meaning: 'Whether an adventurer died' },
  wiped: { kind: 'boolean', meaning: 'Whether the whole party died' },
  hoursPlayed: { kind: 'number', meaning: 'Hours begun, the one in which the party died too' },
  battles: { kind: 'number', meaning: 'Battles begun' },
  rounds: { kind: 'number', meaning: 'Rounds of all battles' },
  monstersSlain: { kind: 'number', meaning: 'Monsters that died' },
  potions: { kind: 'number', meaning: 'Potions found' },
  coinsFound: { kind: 'number', meaning: 'Coins won: always `coinsHeld` + `coinsLost`' },
  coinsHeld: { kind: 'number', meaning: "Coins in the party's purses" },
  coinsLost: { kind: 'number', meaning: 'Coins left on the field when the whole party died' },
  ...(Object.fromEntries(byType) as Record<
    TypeMetric,
    { readonly kind: 'number'; readonly meaning: string }
  >),
} as const;

export type RpgMetrics = MetricsOf<typeof metrics>;
