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
  /** Where each run begins. Its last two values are its final one, and the one that holds after that. */
  private starts: number[] = [];
  /** The last step of each run. */
  private ends: number[] = [];
  private lastStep = 0;
  private onlyBooleans = true;
  private isAmount = false;

  constructor(
    private readonly sampling: Sampling,
    private readonly every: number,
  ) {}

  add(
    recorded: readonly (Value | null)[],
    final: Value | undefined,
    steps: number,
    after: Value | null | undefined = final,
  ): void {
    this.ends.push(steps);
    this.starts.push(this.length);
    this.lastStep = Math.max(this.lastStep, steps);
    for (const value of recorded) this.push(value);
    this.push(final);
    this.push(after);
  }

  /** `isCertain` says that the runs drew no dice. */
  async finish(eventLoop: EventLoop, isCertain = false): Promise<SeriesRow[]> {
    const { every, lastStep, starts } = this;
    const column = new Float64Array(starts.length);
    const rows: SeriesRow[] = [];
    for (let index = 0; starts.length > 0 && (index - 1) * every < lastStep; index++) {
      const step = Math.min(index * every, lastStep);
      rows.push({ step, ...this.estimateAt(step, column, isCertain) });
      if (eventLoop.needsTurn) await eventLoop.giveTurn();
    }
    this.clear();
    return rows;
  }

  /** The pages stay, for the next point. */
  private clear(): void {
    this.length = 0;
    this.starts = [];
    this.ends = [];
    this.lastStep = 0;
    this.onlyBooleans = true;
    this.isAmount = false;
  }

  /** Where a run's value at a recorded step is held. */
  private positionOf(run: number, step: number): number {
    const next = this.starts[run + 1] ?? this.length;
    if (step > this.ends[run]!) return next - 1;
    return step === this.lastStep ? next - 2 : this.starts[run]! + step / this.every;
  }

  private estimateAt(step: number, column: Float64Array, isCertain: boolean): Omit<SeriesRow, 'step'> {
    const { starts, pages } = this;
    const tally = new Tally(this.sampling);
    if (isCertain) tally.ruleOutChance();
    // The last step is left to be judged as the summary judges it.
    if (this.isAmount && step < this.lastStep) tally.ruleOutShare();
    for (let run = 0; run < starts.length; run++) {
      const at = this.positionOf(run, step);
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
