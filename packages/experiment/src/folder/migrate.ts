// The one place that knows the folders of earlier releases. They are turned into today's format as they are read.
//
//   release  formatVersion  what differs from today
//   1.0      1              no names of metrics, `set` as it was typed, flat dotted names, no checksums,
//                           and another stop rule
//   1.1      1 or 2         only the keys `revision` and `yields`, which are dropped, as they are from a study's plan
import { findSpec, type ParamSpec } from '@sims/core/internal';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { CheckedPlan, ModelSource, PlanRecord, ReplicateBounds } from '../plan/plan';
import { countPoints } from '../plan/points';
import type { Entry } from '../results/row';
import type { ModelFacts } from '../threads/protocol';
import { readTextLines, type TextLine } from './journal';
import { formatLine, isPlainOutcome, partsOf } from './journal-line';

const FIGHTER_METRICS = ['warrior', 'rogue', 'offensiveMage', 'defensiveMage']
  .map((type) => `${type}SetOut ${type}Died ${type}Dealt ${type}Taken ${type}Prevented`)
  .join(' ');

/** The stock models' metrics in release 1.0, in the order of its journals. */
const FIRST_METRICS: Readonly<Record<string, string>> = {
  halloween: 'won turns health initialHostiles hostiles damageTaken candy',
  maze: 'won health moves duels rounds',
  rpg: `survivors anyDeath wiped hoursPlayed battles rounds monstersSlain potions coinsFound coinsHeld coinsLost ${FIGHTER_METRICS}`,
  zombie:
    'initialHumans initialZombies finalHumans finalZombies turned diedOfExhaustion diedOfAge diedOfTheft slain diedOfBites steps agentSteps',
};

/** A sweep's folder in today's format. */
export interface Migrated {
  readonly record: PlanRecord;
  /** The journal's lines pass through it as they are read. */
  readonly upgradeLines?: (lines: Iterable<TextLine>, plan: CheckedPlan) => Iterable<TextLine>;
}

/** `json` is all of an old `sweep.json`, and `stored` the part of it that today's format has too. */
export async function migrateSweep(
  folder: string,
  json: object,
  stored: PlanRecord,
  describe: (model: ModelSource) => Promise<ModelFacts | undefined>,
): Promise<Migrated> {
  if ('revision' in json) return { record: stored };

  const facts = await describe(stored.model);
  const record = facts
    ? { ...stored, metrics: metricsOf(stored.model, facts), set: setAsMeant(stored.set, facts.params) }
    : { ...stored, flatNames: hasDottedNames(stored) || undefined };
  const replicateBounds = record.precision && (await boundsOfRecordedRuns(folder, record));
  return { record: { ...record, replicateBounds }, upgradeLines: withChecksums };
}

function metricsOf(model: ModelSource, { metrics }: ModelFacts): string[] {
  const isStock = 'id' in model && Object.hasOwn(FIRST_METRICS, model.id);
  const first = isStock ? FIRST_METRICS[model.id]!.split(' ') : undefined;
  return first?.every((name) => name in metrics) ? first : Object.keys(metrics);
}

/** Release 1.0 took the text `2.000` for the whole number 2, which today is refused as ambiguous. */
function setAsMeant(set: PlanRecord['set'], schema: ParamSpec): PlanRecord['set'] {
  const asMeant = ([name, value]: [string, unknown]): [string, unknown] => {
    const isWhole = findSpec(schema, name)?.kind === 'integer';
    const hasZeros = typeof value === 'string' && /\.000\s*$/.test(value);
    return [name, isWhole && hasZeros ? Number(value) : value];
  };
  return set.map((layer) => Object.fromEntries(Object.entries(layer).map(asMeant)));
}

function hasDottedNames({ vary, set }: PlanRecord): boolean {
  const names = [...vary.map(([name]) => name), ...set.flatMap((layer) => Object.keys(layer))];
  return names.some((name) => name.includes('.'));
}

/**
 * Today's stop rule would end a point elsewhere. So a point that was finished keeps exactly its runs, and one that
 * was not goes on by today's rule from all the runs that it has.
 */
async function boundsOfRecordedRuns(folder: string, record: PlanRecord): Promise<ReplicateBounds[]> {
  const bounds: ReplicateBounds[] = [];
  const finish = (point: number): void => {
    const { fewest } = bounds[point]!;
    bounds[point] = { fewest, most: fewest };
  };

  let previousPoint: number | undefined;
  for (const { entry } of withEntries(readTextLines(folder), record)) {
    if (entry) {
      const [point, replicates] = entry;
      while (bounds.length < point) bounds.push({ fewest: 0, most: record.replicates });
      bounds[point] = { fewest: replicates.at(-1)!, most: record.replicates };
      if (previousPoint === point - 1) finish(previousPoint);
    }
    previousPoint = entry?.[0];
  }

  // Only runs.csv, which was written at the very end, tells that the last point was finished too.
  const runs = bounds.reduce((sum, { fewest }) => sum + fewest, 0);
  const hasEveryPoint = bounds.length === countPoints(record.vary);
  if (hasEveryPoint && (await countRows(join(folder, 'runs.csv'))) === runs) finish(bounds.length - 1);
  return bounds;
}

/** Nothing if the file is missing, or is no longer CSV. */
async function countRows(path: string): Promise<number | undefined> {
  const { parse } = await import('csv-parse/sync');
  let rows = 0;
  const count = (): null => {
    rows++;
    return null;
  };
  try {
    parse(readFileSync(path), { from: 2, on_record: count });
    return rows;
  } catch {
    return undefined;
  }
}

/** Gives a checksum to each line that looks whole. Any other stays as it is, and so counts as damaged. */
function* withChecksums(lines: Iterable<TextLine>, plan: CheckedPlan): Generator<TextLine> {
  for (const { line, entry, hasChecksum } of withEntries(lines, plan.record))
    yield entry && !hasChecksum ? { ...line, text: formatLine(entry, plan).trimEnd() } : line;
}

/** Without a checksum, a line is believed if it has the right shape, and goes on where the last one ended. */
function* withEntries(
  lines: Iterable<TextLine>,
  record: PlanRecord,
): Generator<{ line: TextLine; entry: Entry | undefined; hasChecksum: boolean }> {
  const points = countPoints(record.vary);
  let previous: Entry | undefined;
  for (const line of lines) {
    const parts = partsOf(line.text);
    const isBelieved = hasShape(parts, record, points) && isInPlace(parts, line, previous, record);
    const entry: Entry | undefined = isBelieved ? [parts[0], parts[1], parts[2]] : undefined;
    yield { line, entry, hasChecksum: parts.length > 3 };
    previous = entry;
  }
}

function isInPlace(
  [point, replicates]: Entry,
  line: TextLine,
  previous: Entry | undefined,
  record: PlanRecord,
): boolean {
  const placeOf = (index: number, replicate: number): number =>
    Math.floor((index * record.replicates + replicate - 1) / (record.shard?.count ?? 1));
  const place = placeOf(point, replicates[0]!);
  if (line.start === 0) return place === 0;
  // After damage, there is nothing to go by.
  if (!previous) return true;
  const [lastPoint, lastReplicates] = previous;
  if (record.precision && point === lastPoint + 1) return replicates[0] === 1;
  return place === placeOf(lastPoint, lastReplicates.at(-1)!) + 1;
}

function hasShape(parts: readonly unknown[], record: PlanRecord, points: number): parts is Entry {
  const [point, replicates, outcomes] = parts;
  const isBetween = (value: unknown, least: number, most: number): boolean =>
    typeof value === 'number' && Number.isInteger(value) && value >= least && value <= most;
  return (
    isBetween(point, 0, points - 1) &&
    Array.isArray(replicates) &&
    Array.isArray(outcomes) &&
    replicates.length > 0 &&
    replicates.length === outcomes.length &&
    replicates.every((replicate) => isBetween(replicate, 1, record.replicates)) &&
    outcomes.every((outcome) => isPlainOutcome(outcome, record.metrics))
  );
}
