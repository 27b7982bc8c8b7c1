// What differs between the folders of release 1 and those of today. An old folder is finished as it was begun.
import { findSpec } from '@sims/core/internal';
import type { PlanRecord } from '../plan/plan';
import type { ModelFacts } from '../threads/protocol';

/** 2 adds checksums, the intervals and the stop rule that allow for skew, and a function's nested names. */
export const REVISION = 2;

const TYPES = ['warrior', 'rogue', 'offensiveMage', 'defensiveMage'];

/** The stock models' metrics in release 1, whose folders and queues do not name their columns. */
const FIRST_METRICS: Readonly<Record<string, string>> = {
  halloween: 'won turns health initialHostiles hostiles damageTaken candy',
  maze: 'won health moves duels rounds',
  rpg: `survivors anyDeath wiped hoursPlayed battles rounds monstersSlain potions coinsFound coinsHeld coinsLost ${TYPES.map(
    (type) => `${type}SetOut ${type}Died ${type}Dealt ${type}Taken ${type}Prevented`,
  ).join(' ')}`,
  zombie:
    'initialHumans initialZombies finalHumans finalZombies turned diedOfExhaustion diedOfAge diedOfTheft slain diedOfBites steps agentSteps',
};

/** The metrics that release 1 meant, where it named none. */
export function unnamedMetrics(model: PlanRecord['model'], { metrics }: ModelFacts): string[] {
  const first =
    'id' in model && Object.hasOwn(FIRST_METRICS, model.id) ? FIRST_METRICS[model.id]!.split(' ') : [];
  return first.length > 0 && first.every((name) => name in metrics) ? first : Object.keys(metrics);
}

/** The layers of `set`, as they were meant. Release 1 stored what was typed, and took `2.000` for the whole number 2. */
export function setAsMeant({ revision, set }: PlanRecord, { params }: ModelFacts): PlanRecord['set'] {
  const meant = ([name, value]: [string, unknown]): [string, unknown] => {
    const isWhole =
      typeof value === 'string' && /\.000\s*$/.test(value) && findSpec(params, name)?.kind === 'integer';
    return [name, isWhole ? Number(value) : value];
  };
  return revision ? set : set.map((layer) => Object.fromEntries(Object.entries(layer).map(meant)));
}

/** Whether the model is a function with a dotted name that stands for a part of a table. */
export function nestsNames({ revision, metrics, vary, set, presets = {} }: PlanRecord): boolean {
  const layers = [...set, ...Object.values(presets)];
  const names = [...vary.map(([name]) => name), ...layers.flatMap((layer) => Object.keys(layer))];
  return revision === 2 && !metrics && names.some((name) => name.includes('.'));
}

/** Whether a worker of release 1 would get the runs wrong. */
export function needsNewWorker(record: PlanRecord): boolean {
  return record.probes !== undefined || record.yields === true || nestsNames(record);
}

/** Format 2 is only for what release 1 would misread. */
export function formatOf(record: PlanRecord): 1 | 2 {
  const isNested = record.vary.some(([, values]) => values.some((value) => typeof value === 'object'));
  const stopsAnew = record.revision === 2 && record.precision !== undefined;
  return stopsAnew || isNested || record.presets || needsNewWorker(record) ? 2 : 1;
}
