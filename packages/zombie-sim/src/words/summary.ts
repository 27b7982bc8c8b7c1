import { countOf, formatNumber } from '@sims/core/internal';
import type { Causes } from '../metrics';
import type { AnyZombieSimulation } from '../simulation';
import { populations } from './describe';

/** Each cause in a few words, those of humans first. */
export const CAUSE_LABELS: Readonly<Record<keyof Causes, string>> = {
  turned: 'turned into zombies',
  diedOfExhaustion: 'died of exhaustion',
  diedOfAge: 'died of age',
  diedOfTheft: 'died of theft',
  slain: 'slain by humans',
  diedOfBites: 'died of bites',
};

/** The lines that open a run. */
export function introduction(run: AnyZombieSimulation): string[] {
  const { humans, zombies, width, height, timesteps } = run.params;
  return [
    `${populations(humans, zombies)} wander a ${width} × ${height} map for ${countOf(timesteps, 'timestep')}.`,
  ];
}

/** The lines that close a run: the populations, and the causes that account for them. */
export function summary(run: AnyZombieSimulation): string[] {
  const metrics = run.metrics();
  const digits = formatNumber(metrics.initialHumans + metrics.initialZombies).length + 1;
  const line = (count: number, label: string, sign = ''): string =>
    `  ${(count > 0 ? sign + formatNumber(count) : '0').padStart(digits)}  ${label}`;
  const loss = (cause: keyof Causes): string => line(metrics[cause], CAUSE_LABELS[cause], '-');
  // A view copies every agent, which the stock model need not pay for.
  const ownCauses = run.model.id === run.model.family ? [] : (run.view().ownCauses ?? []);
  const ownLosses = (crowd: 'humans' | 'zombies'): string[] =>
    ownCauses.filter((own) => own[crowd] > 0).map((own) => line(own[crowd], `died of ${own.words}`, '-'));
  return [
    `After ${countOf(metrics.steps, 'timestep')}: ${populations(metrics.finalHumans, metrics.finalZombies)}.`,
    '',
    'Humans',
    line(metrics.initialHumans, 'at the start'),
    ...(['turned', 'diedOfExhaustion', 'diedOfAge', 'diedOfTheft'] as const).map(loss),
    ...ownLosses('humans'),
    line(metrics.finalHumans, 'left'),
    'Zombies',
    line(metrics.initialZombies, 'at the start'),
    line(metrics.turned, 'turned from humans', '+'),
    ...(['slain', 'diedOfBites'] as const).map(loss),
    ...ownLosses('zombies'),
    line(metrics.finalZombies, 'left'),
  ];
}
