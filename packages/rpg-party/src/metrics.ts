import type { MetricSpec, SpecsOf } from '@sims/core/internal';
import type { AdventurerType } from './traits';
import { titleOf } from './words/names';

/** `rogueDied`. */
export type TypeMetric<Type extends string = AdventurerType> =
  `${Type}${'SetOut' | 'Died' | 'Dealt' | 'Taken' | 'Prevented'}`;

/** In a mod, `Type` takes in its own adventurers too. */
export type RpgMetrics<Type extends string = AdventurerType> = Readonly<
  Record<'anyDeath' | 'wiped', boolean> &
    Record<'survivors' | 'hoursPlayed' | 'battles' | 'rounds' | 'monstersSlain' | 'potions', number> &
    Record<'coinsFound' | 'coinsHeld' | 'coinsLost' | TypeMetric<Type>, number>
>;

const BY_TYPE: Readonly<Record<TypeMetric<''>, string>> = {
  SetOut: 'who set out',
  Died: 'who died',
  Dealt: 'took this much health from monsters',
  Taken: 'lost this much health',
  Prevented: 'kept this much damage off the party, by armour, wards or other statuses',
};

const TOTALS: SpecsOf<RpgMetrics<never>> = {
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
};

export function metricsFor(types: readonly string[]): SpecsOf<RpgMetrics> {
  const byType = types.flatMap((type) =>
    Object.entries(BY_TYPE).map(([name, meaning]): [string, MetricSpec] => [
      type + name,
      { kind: 'number', meaning: `${titleOf(type)}s ${meaning}` },
    ]),
  );
  return { ...TOTALS, ...Object.fromEntries(byType) } as SpecsOf<RpgMetrics>;
}
