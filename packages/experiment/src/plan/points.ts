import { formatNumber, quote } from '@sims/core/internal';
import type { FoundModel, Library } from './library';
import { plainParams } from './plain-params';
import type { CheckedPlan, Choice, PlanRecord, Reading } from './plan';
import { pointKey } from './run-seed';
import { identityOf, invalidPlan, labelOf, MOST_POINTS, type VariedValue } from './values';

export function countPoints(vary: PlanRecord['vary']): number {
  for (const [name, values] of vary) {
    const seen = new Set<unknown>();
    const repeated = values.map(identityOf).find((label) => seen.size === seen.add(label).size);
    if (values.length === 0) throw invalidPlan(`${name} is varied, but has no values.`);
    if (repeated !== undefined) throw invalidPlan(`${name} has the value ${quote(repeated)} twice.`);
  }
  const count = vary.reduce((product, [, values]) => product * values.length, 1);
  if (count > MOST_POINTS) throw tooMany(count, 'points', MOST_POINTS);
  return count;
}

export function tooMany(count: number, things: string, limit: number): Error {
  return invalidPlan(
    `The plan has ${formatNumber(count)} ${things}, and the limit is ${formatNumber(limit)}.`,
  );
}

/** The parameters of every point, as the model resolves them. Where `chosen` points take the plan's place, none is thrown for. */
export async function readPoints(
  record: PlanRecord,
  { code, facts }: FoundModel,
  library: Library,
  chosen?: readonly Choice[],
): Promise<Reading> {
  if (!facts) return readPlainPoints(record, chosen);
  const { presets, probes } = record;
  const question = {
    model: code,
    set: record.set,
    presets,
    points: chosen ?? choicesOf(record),
    tellsFaults: chosen !== undefined,
    overTime: Boolean(probes?.series.length),
  };
  return { schema: facts.params, stepName: facts.stepName, points: await library.resolve(question) };
}

/** A plain function is not asked. */
export function readPlainPoints(record: PlanRecord, choices: readonly Choice[] = choicesOf(record)): Reading {
  const nests = !record.flatNames;
  const points = choices.map(({ preset, params }) => ({
    params: plainParams([preset === undefined ? {} : record.presets![preset]!, ...record.set, params], nests),
  }));
  return { schema: undefined, points };
}

/** `own` are the model's metrics. */
export function layOut(
  record: PlanRecord,
  own: readonly string[] | undefined,
  reading: Reading,
): CheckedPlan {
  const policyAt = record.vary.findIndex(([name]) => name === 'policy');
  const points = combinationsOf(record).map((values, index) => {
    const { params, moments } = reading.points[index]!;
    return {
      values: values.map(labelOf),
      params,
      policy: (values[policyAt] as string | undefined) ?? record.policy,
      key: pointKey(record.seed, record.paired ? {} : params),
      ...(moments && { moments }),
    };
  });
  const derived = record.probes?.derived.map(([name]) => name) ?? [];
  return { record, points, reading, metrics: own && [...own, ...derived] };
}

function choicesOf(record: PlanRecord): Choice[] {
  const names = record.vary.map(([name]) => name);
  const presetAt = record.presets ? names.indexOf('preset') : -1;
  return combinationsOf(record).map((values) => ({
    preset: presetAt < 0 ? undefined : String(labelOf(values[presetAt]!)),
    params: Object.fromEntries(
      names.flatMap((name, index) =>
        name === 'policy' || index === presetAt ? [] : [[name, values[index]]],
      ),
    ),
  }));
}

/** The varied values of each point, in plan order. */
export function combinationsOf({ vary }: Pick<PlanRecord, 'vary'>): VariedValue[][] {
  return vary.reduce<VariedValue[][]>(
    (all, [, values]) => all.flatMap((start) => values.map((value) => [...start, value])),
    [[]],
  );
}
