import type { Rng } from '@sims/core';
import { quantile, range, sort, sum } from 'd3-array';
import { clamp } from '../study/space';
import { meanSquare, type Curves } from './curves';
import { featuresFor } from './features';
import type { Place } from './region';
import { Ridge } from './ridge';

/**
 * Noise of this share of its spread is added to each feature. Otherwise a model without chance would be trusted to
 * its last digit, and the least error in the data would be magnified.
 */
const JITTER = 0.02;
/** Data are unlike the runs if they are this many times further out than all but a few of them. */
const OUTLIER = { times: 1.5, quantile: 0.99 };
/** Of a neighbourhood, the share whose summaries are nearest to the data's. */
const KEPT = 0.3;
/** Of the typical error. It keeps a logarithm finite. */
const LEAST_ERROR = 0.1;

/** What a regression predicts of one number. */
interface Summary {
  /** For each member: the data's prediction less its own. */
  readonly gaps: readonly number[];
  /** For each member: the truth less its prediction. */
  readonly errors: readonly number[];
  /** Their root mean square. */
  readonly error: number;
}

interface Column {
  readonly mean: number;
  readonly sd: number;
  readonly least: number;
  readonly most: number;
}

/** A run that is like the data. */
export interface Match {
  /** Its index among all the runs. */
  readonly run: number;
  /** What its parameters would have to move by, for it to be just like the data. */
  readonly shift: readonly number[];
}

/** The runs whose features are nearest to those of the data. Among them, a straight line is a fair guide. */
export class Neighbourhood {
  /** Their indices among all the runs, the nearest first. */
  readonly members: readonly number[];
  private readonly ridge: Ridge;
  private readonly observed: number[];
  /** The same, but kept within the members' features: beyond them, a regression says nothing. */
  private readonly observedWithin: number[];

  constructor(data: Curves, runs: readonly Curves[], size: number, rng: Rng) {
    const featuresOf = featuresFor(data, runs);
    const features = runs.map(featuresOf);
    const observed = featuresOf(data);
    const spreads = columnsOf(features).map(({ sd }) => sd || 1);
    const distanceOf = (row: number[]): number =>
      row.reduce((total, value, index) => total + Math.abs(value - observed[index]!) / spreads[index]!, 0);
    this.members = sort(range(runs.length), (run) => distanceOf(features[run]!)).slice(0, size);

    const rows = this.members.map((run) => features[run]!);
    const columns = columnsOf(rows);
    // Even noise from -√3 to √3 has a variance of 1.
    const jitter = (): number => JITTER * Math.sqrt(3) * (2 * rng.float() - 1);
    const standardised = rows.map((row) =>
      row.map((value, index) => scoreOf(value, columns[index]!) + jitter()),
    );
    this.ridge = new Ridge(standardised, rows.length * JITTER ** 2);
    this.observed = columns.map((column, index) => scoreOf(observed[index]!, column));
    this.observedWithin = columns.map((column, index) =>
      scoreOf(clamp(observed[index]!, column.least, column.most), column),
    );
  }

  /** Whether the data could pass for one of the runs. */
  get holdsData(): boolean {
    const limit = OUTLIER.times * quantile(this.ridge.distances(), OUTLIER.quantile)!;
    return this.ridge.distanceOf(this.observed) <= limit;
  }

  /**
   * A run's summaries are what regressions on its features predict (Fearnhead and Prangle): each parameter, and how
   * far off that prediction is. The runs with the nearest summaries are kept, and shifted by what still differs
   * (Beaumont, Zhang and Balding).
   */
  matches(places: readonly Place[]): Match[] {
    const estimates = places[0]!.map((_, axis) =>
      this.summaryOf(this.members.map((run) => places[run]![axis]!)),
    );
    const doubts = estimates.map(({ errors, error }) =>
      this.summaryOf(errors.map((one) => Math.log(Math.abs(one) + LEAST_ERROR * error))),
    );
    const summaries = [...estimates, ...doubts];
    const distanceOf = (member: number): number =>
      sum(summaries, ({ gaps, error }) => (gaps[member]! / error) ** 2);
    return sort(range(this.members.length), distanceOf)
      .slice(0, Math.ceil(KEPT * this.members.length))
      .map((member) => ({ run: this.members[member]!, shift: estimates.map(({ gaps }) => gaps[member]!) }));
  }

  private summaryOf(truths: readonly number[]): Summary {
    const { predictions, predict } = this.ridge.fit(truths);
    const observed = predict(this.observedWithin);
    return {
      gaps: predictions.map((predicted) => observed - predicted),
      errors: predictions.map((predicted, member) => truths[member]! - predicted),
      error: Math.sqrt(meanSquare(truths, predictions)) || 1,
    };
  }
}

function columnsOf(rows: readonly (readonly number[])[]): Column[] {
  return rows[0]!.map((first, index) => {
    let least = first;
    let most = first;
    // Sums from the first value lose no digits, and are exactly 0 for a feature that never varies.
    let total = 0;
    let squares = 0;
    for (const row of rows) {
      const value = row[index]!;
      if (value < least) least = value;
      if (value > most) most = value;
      total += value - first;
      squares += (value - first) ** 2;
    }
    const offset = total / rows.length;
    return { mean: first + offset, sd: Math.sqrt(squares / rows.length - offset ** 2), least, most };
  });
}

function scoreOf(value: number, { mean, sd }: Column): number {
  return sd > 0 ? (value - mean) / sd : Math.sign(value - mean);
}
