import { quantileSorted } from 'd3-array';
import type { Value } from '../plan/values';
import type { EventLoop } from './event-loop';
import { Tally, type Estimate, type Sampling } from './tally';

const PERCENTILES = { p05: 0.05, p25: 0.25, p50: 0.5, p75: 0.75, p95: 0.95 };
const PAGE_BITS = 16;
const PAGE = 1 << PAGE_BITS;

/** One metric at one step, over a point's runs. The percentiles are exact, and interpolated as in R and NumPy. */
export interface SeriesRow
  extends Estimate, Partial<Readonly<Record<'p05' | 'p25' | 'p50' | 'p75' | 'p95', number>>> {
  readonly step: number;
}

/** Every value of one series at one point, run after run. An empty cell is NaN. It serves one point after another. */
export class PointSeries {
  /** In pages, since growing one array would need its room twice over. Most values are counts, which 4 bytes hold exactly. */
  private readonly pages: (Float32Array | Float64Array)[] = [];
  private length = 0;
  /** Where each run begins. Its last value is its final one. */
  private starts: number[] = [];
  private lastStep = 0;
  private onlyBooleans = true;
  private isAmount = false;

  constructor(
    private readonly sampling: Sampling,
    private readonly every: number,
  ) {}

  add(recorded: readonly (Value | null)[], final: Value | undefined, steps: number): void {
    this.starts.push(this.length);
    this.lastStep = Math.max(this.lastStep, steps);
    for (const value of recorded) this.push(value);
    this.push(final);
  }

  async finish(eventLoop: EventLoop): Promise<SeriesRow[]> {
    const { every, lastStep, starts } = this;
    const column = new Float64Array(starts.length);
    const rows: SeriesRow[] = [];
    for (let index = 0; starts.length > 0 && (index - 1) * every < lastStep; index++) {
      const step = Math.min(index * every, lastStep);
      // Every run has ended by the last step.
      rows.push({ step, ...this.estimateAt(step === lastStep ? Infinity : index, column) });
      if (eventLoop.needsTurn) await eventLoop.giveTurn();
    }
    this.clear();
    return rows;
  }

  /** The pages stay, for the next point. */
  private clear(): void {
    this.length = 0;
    this.starts = [];
    this.lastStep = 0;
    this.onlyBooleans = true;
    this.isAmount = false;
  }

  /** A run that has ended keeps its final value. */
  private estimateAt(index: number, column: Float64Array): Omit<SeriesRow, 'step'> {
    const { starts, pages } = this;
    const tally = new Tally(this.sampling);
    // The last step is left to be judged as the summary judges it.
    if (this.isAmount && index < Infinity) tally.ruleOutShare();
    for (let run = 0; run < starts.length; run++) {
      const at = Math.min(starts[run]! + index, (starts[run + 1] ?? this.length) - 1);
      const value = pages[at >>> PAGE_BITS]![at & (PAGE - 1)]!;
      if (Number.isNaN(value)) continue;
      column[tally.n] = value;
      tally.add(this.onlyBooleans ? value === 1 : value);
    }
    const sorted = column.subarray(0, tally.n).sort() as unknown as number[];
    const percentiles = Object.entries(PERCENTILES).map(([name, share]) => [
      name,
      quantileSorted(sorted, share),
    ]);
    return { ...tally.estimate(), ...(Object.fromEntries(percentiles) as object) };
  }

  private push(value: Value | null | undefined): void {
    if (typeof value === 'number') this.onlyBooleans = false;
    if (typeof value === 'number' && value !== 0 && value !== 1) this.isAmount = true;
    const number = typeof value === 'number' || typeof value === 'boolean' ? Number(value) : NaN;
    const page = this.length >>> PAGE_BITS;
    this.pages[page] ??= new Float32Array(PAGE);
    const held = this.pages[page];
    if (held instanceof Float32Array && !Object.is(Math.fround(number), number))
      this.pages[page] = Float64Array.from(held);
    this.pages[page][this.length & (PAGE - 1)] = number;
    this.length++;
  }
}
