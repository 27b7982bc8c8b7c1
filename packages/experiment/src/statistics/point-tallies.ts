import type { Row } from './columns';
import { Tally, type Estimate, type Sampling } from './tally';

type Estimates = Readonly<Record<string, Estimate>>;

/** The sums of one point. The first point's runs are read again beside it, so that memory does not grow with the sweep. */
export class PointTallies {
  /** The metrics that were text in some run. */
  readonly withText = new Set<string>();
  private runs = 0;
  private errors = 0;
  private readonly own: Tally[];
  private readonly differences: Tally[];
  private partner: IteratorResult<Row, undefined> | undefined;

  constructor(
    private readonly metrics: readonly string[],
    sampling: Sampling,
    private readonly firstPoint: Generator<Row, undefined> | undefined,
  ) {
    this.own = metrics.map(() => new Tally(sampling));
    this.differences = firstPoint ? metrics.map(() => new Tally(sampling)) : [];
    this.partner = firstPoint?.next();
  }

  get outlying(): string[] {
    return this.metrics.filter((_, column) => this.own[column]!.hintsAtOutliers);
  }

  add({ replicate, values, error }: Row): void {
    if (error === undefined) this.runs++;
    else this.errors++;
    const partner = this.partnerOf(replicate);
    for (let column = 0; column < values.length; column++) {
      const value = values[column];
      const other = partner?.values[column];
      if (typeof value === 'string' && value !== '') this.withText.add(this.metrics[column]!);
      if (value === undefined || typeof value === 'string') continue;
      this.own[column]!.add(value);
      if (other !== undefined && typeof other !== 'string')
        this.differences[column]!.addDifference(value, other);
    }
  }

  finish(): { runs: number; errors: number; estimates: Estimates; differences?: Estimates } {
    this.close();
    const byName = (tallies: Tally[]): Estimates =>
      Object.fromEntries(this.metrics.map((name, column) => [name, tallies[column]!.estimate()]));
    return {
      runs: this.runs,
      errors: this.errors,
      estimates: byName(this.own),
      ...(this.firstPoint && { differences: byName(this.differences) }),
    };
  }

  /** Lets go of the journal. */
  close(): void {
    this.firstPoint?.return(undefined);
  }

  private partnerOf(replicate: number): Row | undefined {
    while (this.partner?.value && this.partner.value.replicate < replicate)
      this.partner = this.firstPoint!.next();
    return this.partner?.value?.replicate === replicate ? this.partner.value : undefined;
  }
}
