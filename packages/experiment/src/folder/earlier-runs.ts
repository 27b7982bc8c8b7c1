import { bisector } from 'd3-array';
import type { Outcome } from '../engine/batch';
import type { CheckedPlan, Point } from '../plan/plan';
import type { Entry } from '../results/row';
import { argumentsOf } from '../plan/plain-params';
import { readLines, type StoredPlan } from './journal';

/** A line of the journal: the byte at which it starts, and its replicates. */
interface Place {
  readonly start: number;
  readonly first: number;
  readonly last: number;
}

/** The runs of a smaller sweep, by the points of a larger. It keeps only their places, and never writes. */
export class EarlierRuns {
  /** For each point of the larger sweep. */
  private readonly places: (readonly Place[] | undefined)[];
  private open: { readonly place: Place; readonly entry: Entry | undefined } | undefined;

  constructor(
    private readonly folder: string,
    private readonly earlier: StoredPlan,
    larger: CheckedPlan,
  ) {
    const lines = earlier.points.map((): Place[] => []);
    let start = 0;
    for (const { entry, end } of readLines(folder, earlier)) {
      if (entry) lines[entry[0]]!.push({ start, first: entry[1][0]!, last: entry[1].at(-1)! });
      start = end;
    }
    const bySubject = new Map(
      earlier.points.map((point, index) => [subjectOf(point, earlier), lines[index]!]),
    );
    this.places = larger.points.map((point) => bySubject.get(subjectOf(point, larger)));
  }

  outcomeOf(point: number, replicate: number): Outcome | undefined {
    const places = this.places[point] ?? [];
    const place = places[bisector(({ last }: Place) => last).left(places, replicate)];
    if (!place || replicate < place.first) return undefined;
    if (this.open?.place !== place) {
      const [line] = readLines(this.folder, this.earlier, place.start);
      this.open = { place, entry: line?.entry };
    }
    return this.open.entry?.[2][replicate - place.first];
  }
}

/** All that a point's runs depend on. */
function subjectOf({ key, params, policy }: Point, { record, metrics }: CheckedPlan): string {
  const { model, policies, probes, maxSteps, timeout } = record;
  const code = [model, policy === undefined ? undefined : policies[policy]];
  return JSON.stringify([
    key,
    Object.entries(argumentsOf(params, record)).sort(),
    code,
    metrics,
    probes,
    maxSteps,
    timeout,
  ]);
}
