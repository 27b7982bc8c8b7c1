import { SimsError } from '@sims/core';
import { bisector } from 'd3-array';
import type { Journal } from '../folder/journal';
import { argumentsOf } from '../plan/function-params';
import type { CheckedPlan, Point } from '../plan/plan';
import { mapPolicies } from '../plan/policies';
import type { ModelHost } from '../run/model-host';
import type { Entry, Outcome } from '../run/outcome';
import { openJournal } from './read-sweep';

/** A line of the journal: the byte at which it starts, and its first and last replicates. */
interface LineIndex {
  readonly start: number;
  readonly first: number;
  readonly last: number;
}

const byLastReplicate = bisector(({ last }: LineIndex) => last);

/** Nothing unless a plan extends another. If the smaller sweep has gone since, its runs are simply done again. */
export async function earlierRunsOf(plan: CheckedPlan, host: ModelHost): Promise<EarlierRuns | undefined> {
  if (plan.record.extends === undefined) return undefined;
  try {
    return new EarlierRuns(await openJournal(plan.record.extends, host), plan);
  } catch (error) {
    if (error instanceof SimsError) return undefined;
    throw error;
  }
}

/** The runs of a smaller sweep, by the points of a larger. It keeps only where they are, and never writes. */
export class EarlierRuns {
  /** For each point of the larger sweep. */
  private readonly lines: (readonly LineIndex[])[];
  private latest: { readonly line: LineIndex; readonly entry: Entry | undefined } | undefined;

  constructor(
    readonly journal: Journal,
    larger: CheckedPlan,
  ) {
    const { plan } = journal;
    const lines = plan.points.map((): LineIndex[] => []);
    for (const { entry, start } of journal.lines())
      if (entry)
        lines[entry.point]!.push({ start, first: entry.replicates[0]!, last: entry.replicates.at(-1)! });
    const byInputs = new Map(plan.points.map((point, index) => [inputsOf(point, plan), lines[index]!]));
    this.lines = larger.points.map((point) => byInputs.get(inputsOf(point, larger)) ?? []);
  }

  outcomeOf(point: number, replicate: number): Outcome | undefined {
    const lines = this.lines[point]!;
    const line = lines[byLastReplicate.left(lines, replicate)];
    if (!line || replicate < line.first) return undefined;
    if (this.latest?.line !== line) {
      const [read] = this.journal.lines(line.start);
      this.latest = { line, entry: read?.entry };
    }
    return this.latest.entry?.outcomes[replicate - line.first];
  }
}

/** All that a point's runs depend on. */
function inputsOf(point: Point, { record, metrics }: CheckedPlan): string {
  const { key, params } = point;
  const { model, policies, probes, maxSteps, timeout } = record;
  const code = [model, mapPolicies(point, (name) => policies[name])];
  const sortedParams = Object.entries(argumentsOf(params, record)).sort();
  return JSON.stringify([key, sortedParams, code, metrics, probes, maxSteps, timeout]);
}
