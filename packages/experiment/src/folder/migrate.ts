// The one place that knows the folders of earlier releases. They are turned into today's format as they are read.
//
//   release  formatVersion  what differs from today
//   1.0      1              no names of metrics, `set` as it was typed, flat dotted names, no checksums,
//                           and another stop rule
//   1.1      1 or 2         a function's later table replaced an earlier one, as in 1.0, and a generator's `return` was
//                           not used. The keys `revision` and `yields` are dropped. A study's plan is the same.
//                           Only a user's model has a model.json. The stop rule asked for fewer runs
import { findSpec, type ParamSpec } from '@sims/core/internal';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { isWholeBetween } from '../plan/option-types';
import type { CheckedPlan, ModelSource, PlanRecord, ReplicateBounds } from '../plan/plan';
import { countPoints } from '../plan/points';
import { positionOfRun } from '../plan/run-order';
import type { ModelHost } from '../run/model-host';
import { areCells, type Entry } from '../run/outcome';
import { journalPath, type LineFilter } from './journal';
import { formatLine, partsOfLine } from './journal-line';
import { readTextLines, type TextLine } from './text-lines';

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

const STOCK_PACKAGES = {
  halloween: '@sims/halloween',
  maze: '@sims/rpsls-maze',
  rpg: '@sims/rpg-party',
  quest: '@sims/rpg-party',
  zombie: '@sims/zombie-sim',
};

/** A catalog of those that are installed. Their old folders have no model.json, so only the model knows the points. */
export function installedStockModels(): Record<string, { url: string; exportName: string }[]> {
  const { resolve } = createRequire(import.meta.url);
  const paths = [process.cwd(), fileURLToPath(new URL('.', import.meta.url))];
  const found = Object.entries(STOCK_PACKAGES).flatMap(([id, name]) => {
    try {
      return [[id, [{ url: pathToFileURL(resolve(name, { paths })).href, exportName: id }]]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(found) as ReturnType<typeof installedStockModels>;
}

/** What a sweep's folder holds, in today's format. */
export interface StoredSweep {
  readonly record: PlanRecord;
  /** For its journal. */
  readonly lineFilter?: LineFilter;
}

/** `json` is all of an old `sweep.json`, and `stored` the part of it that today's format has too. */
export async function migrateSweep(
  folder: string,
  json: object,
  stored: PlanRecord,
  describe: ModelHost['describe'],
): Promise<StoredSweep> {
  const asRun = migratePlan(stored);
  if ('revision' in json) return { record: await withRecordedBounds(folder, asRun) };

  const { metrics, schema } = await describe(stored.model);
  const record =
    metrics && schema
      ? {
          ...stored,
          metrics: metricsOf(stored.model, Object.keys(metrics)),
          set: setAsMeant(stored.set, schema),
        }
      : { ...asRun, flatNames: hasDottedNames(stored) || undefined };
  return { record: await withRecordedBounds(folder, record), lineFilter: withChecksums };
}

/** A plan of release 1.1 or earlier goes on giving a function what it gave it then, and taking what it took. */
export function migratePlan(stored: PlanRecord): PlanRecord {
  return stored.metrics ? stored : { ...stored, replacesTables: true, ignoresReturn: true };
}

/** A fit of release 1.1 did not tell which parameters its data say little of. */
export function migrateAnswer(answer: { readonly kind: string }): object {
  return answer.kind === 'fit' ? { vague: [], ...answer } : answer;
}

function metricsOf(model: ModelSource, today: string[]): string[] {
  const isStock = 'id' in model && Object.hasOwn(FIRST_METRICS, model.id);
  const first = isStock ? FIRST_METRICS[model.id]!.split(' ') : undefined;
  return first?.every((name) => today.includes(name)) ? first : today;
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

async function withRecordedBounds(folder: string, record: PlanRecord): Promise<PlanRecord> {
  return { ...record, replicateBounds: record.precision && (await boundsOfRecordedRuns(folder, record)) };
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
  for (const { entry } of withEntries(readTextLines(journalPath(folder)), record)) {
    if (entry) {
      const { point, replicates } = entry;
      while (bounds.length < point) bounds.push({ fewest: 0, most: record.replicates });
      bounds[point] = { fewest: replicates.at(-1)!, most: record.replicates };
      if (previousPoint === point - 1) finish(previousPoint);
    }
    previousPoint = entry?.point;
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
    const parts = partsOfLine(line.text);
    const shaped = entryOf(parts, record, points);
    const entry = shaped && isInPlace(shaped, line, previous, record) ? shaped : undefined;
    yield { line, entry, hasChecksum: parts.length > 3 };
    previous = entry;
  }
}

function isInPlace(
  { point, replicates }: Entry,
  line: TextLine,
  previous: Entry | undefined,
  record: PlanRecord,
): boolean {
  const position = positionOfRun(record, point, replicates[0]!);
  if (line.start === 0) return position === 0;
  // After damage, there is nothing to go by.
  if (!previous) return true;
  if (record.precision && point === previous.point + 1) return replicates[0] === 1;
  return position === positionOfRun(record, previous.point, previous.replicates.at(-1)!) + 1;
}

function entryOf(
  [point, replicates, outcomes, checksum]: readonly unknown[],
  record: PlanRecord,
  points: number,
): Entry | undefined {
  // A checksum is a better test of the outcomes, which may then have traces too.
  const isOutcome = (outcome: unknown): boolean =>
    checksum !== undefined || typeof outcome === 'string' || areCells(outcome, record.metrics);
  const hasShape =
    isWholeBetween(point, 0, points - 1) &&
    Array.isArray(replicates) &&
    Array.isArray(outcomes) &&
    replicates.length > 0 &&
    replicates.length === outcomes.length &&
    replicates.every((replicate) => isWholeBetween(replicate, 1, record.replicates)) &&
    outcomes.every(isOutcome);
  return hasShape ? { point, replicates, outcomes } : undefined;
}
