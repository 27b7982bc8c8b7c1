import type { PlanRecord } from '../plan/plan';
import type { Row } from './columns';
import { precisionRule } from './stop-rule';
import type { PointSummary } from './summary';
import { Tally, type Estimate } from './tally';

type Estimates = Readonly<Record<string, Estimate>>;
type Totals = Pick<PointSummary, 'runs' | 'errors' | 'cutOff' | 'imprecise' | 'estimates' | 'differences'>;

/** The sums of one point. The first point's runs are read again beside it, so that memory does not grow with the sweep. */
export class PointTallies {
  /** The metrics that were text in some run. */
  readonly withText = new Set<string>();
  private runs = 0;
  private errors = 0;
  /** The runs that tell whether they were cut off, and those of them that were. */
  private marked = 0;
  private cutOff = 0;
  private readonly own: Tally[];
  private readonly differences: Tally[];
  private partner: IteratorResult<Row, undefined> | undefined;

  constructor(
    private readonly metrics: readonly string[],
    private readonly record: PlanRecord,
    private readonly firstPoint: Generator<Row, undefined> | undefined,
  ) {
    this.own = metrics.map(() => new Tally(record));
    this.differences = firstPoint ? metrics.map(() => new Tally(record)) : [];
    this.partner = firstPoint?.next();
  }

  add({ replicate, values, error, cutOff, noDice }: Row): void {
    if (error === undefined) this.runs++;
    else this.errors++;
    if (cutOff !== undefined) this.marked++;
    if (cutOff) this.cutOff++;
    const partner = this.partnerOf(replicate);
    if (noDice) for (const tally of this.own) tally.ruleOutChance();
    if (noDice && partner?.noDice) for (const tally of this.differences) tally.ruleOutChance();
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

  finish(): Totals {
    this.close();
    const knowsCutOffs = this.record.maxSteps !== undefined && this.marked === this.runs;
    const imprecise = this.imprecision();
    const byName = (tallies: Tally[]): Estimates =>
      Object.fromEntries(this.metrics.map((name, column) => [name, tallies[column]!.estimate()]));
    return {
      runs: this.runs,
      errors: this.errors,
      ...(knowsCutOffs && { cutOff: this.cutOff }),
      ...(imprecise && { imprecise }),
      estimates: byName(this.own),
      ...(this.firstPoint && { differences: byName(this.differences) }),
    };
  }

  /** Lets go of the journal. */
  close(): void {
    this.firstPoint?.return(undefined);
  }

  private imprecision(): PointSummary['imprecise'] {
    const { precision, minReplicates, replicates } = this.record;
    const tally = precision && this.own[this.metrics.indexOf(precision.metric)];
    if (!precision || !tally || this.runs + this.errors < replicates) return undefined;
    if (precisionRule(precision, minReplicates).isEnough(tally, replicates)) return undefined;
    return tally.isWithin(precision.halfWidth) ? 'early' : 'wide';
  }

  private partnerOf(replicate: number): Row | undefined {
    while (this.partner?.value && this.partner.value.replicate < replicate)
      this.partner = this.firstPoint!.next();
    return this.partner?.value?.replicate === replicate ? this.partner.value : undefined;
  }
}
