import type { MetricSpec, SpecsOf } from '@sims/core/internal';
import { metricNamesOf, type CauseWords } from './own-causes';

/** How many have left each population so far, by cause. */
export type Causes = Readonly<
  Record<'turned' | 'diedOfExhaustion' | 'diedOfAge' | 'diedOfTheft' | 'slain' | 'diedOfBites', number>
>;

/** What an outbreak has come to. `zombie.metrics` explains each. */
export type ZombieMetrics = Causes &
  Readonly<
    Record<
      'initialHumans' | 'initialZombies' | 'finalHumans' | 'finalZombies' | 'steps' | 'agentSteps',
      number
    >
  >;

/** The metrics of a mod's own causes of death. */
export type CauseMetrics<Cause extends string> = [Cause] extends [never]
  ? unknown
  : { readonly [Name in `${'diedOf' | 'zombiesDiedOf'}${Capitalize<Cause>}`]: number };

export function causeMetrics(causes: CauseWords): Record<string, MetricSpec> {
  const specs: Record<string, MetricSpec> = {};
  for (const [cause, words] of Object.entries(causes)) {
    const { humans, zombies } = metricNamesOf(cause);
    specs[humans] = { kind: 'number', meaning: `Humans who died of ${words}` };
    specs[zombies] = { kind: 'number', meaning: `Zombies that died of ${words}` };
  }
  return specs;
}

export const metrics: SpecsOf<ZombieMetrics> = {
  initialHumans: { kind: 'number', meaning: 'Humans at the start' },
  initialZombies: { kind: 'number', meaning: 'Zombies at the start' },
  finalHumans: { kind: 'number', meaning: 'Humans left' },
  finalZombies: { kind: 'number', meaning: 'Zombies left' },
  turned: { kind: 'number', meaning: 'Humans who became zombies' },
  diedOfExhaustion: { kind: 'number', meaning: 'Humans who walked their health away' },
  diedOfAge: { kind: 'number', meaning: 'Humans who outlived the lifespan' },
  diedOfTheft: { kind: 'number', meaning: 'Humans robbed of the last of their health' },
  slain: { kind: 'number', meaning: 'Zombies slain by humans' },
  diedOfBites: { kind: 'number', meaning: 'Zombies killed by other zombies' },
  steps: { kind: 'number', meaning: 'Timesteps run' },
  agentSteps: { kind: 'number', meaning: 'Agents alive at the start of each timestep, summed' },
};
