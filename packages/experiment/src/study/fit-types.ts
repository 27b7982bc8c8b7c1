import type { Bin } from '../statistics/histogram';
import type { SeriesRow } from '../statistics/point-series';
import type { Study } from './study';

/** With which of these parameters, each even over its range, could the model have given the data? */
export interface FitStudy extends Study<'fit'> {
  /** The path of a file, or its rows: a time and metrics. One row without a time is final values. */
  readonly observed:
    string | readonly Readonly<Record<string, number | boolean | string | null | undefined>>[];
  /** For a metric or an expression, the header of its column. A column that is named like a metric needs none. */
  readonly columns?: Readonly<Record<string, string>> | undefined;
  /** The header of the column of times. Default: the one called `step`, `day`, `date` or the like. */
  readonly time?: string | undefined;
  /** The time of step 0. Default: 0, or for years and dates the first. */
  readonly start?: string | number | undefined;
  /** The length of a step, such as `0.25` or `'7d'`. */
  readonly step?: string | number | undefined;
  /** The runs of a round. Default 2,048. */
  readonly samples?: number;
}

/** The data of one metric. */
export interface Observed {
  /** Its name, or an expression. */
  readonly metric: string;
  /** In order. Without them, there is one value, of the end of the run. */
  readonly steps?: readonly number[] | undefined;
  readonly values: readonly number[];
}

/** How the data were read. */
export interface DataReading {
  /** Final values have none. `start` is the time of step 0, `step` its length, and the rows are from step `first` to `last`. */
  readonly time?:
    Readonly<Record<'column' | 'start' | 'step', string> & Record<'first' | 'last', number>> | undefined;
  readonly fitted: readonly Readonly<Record<'metric' | 'column', string>>[];
  /** Columns, and in words any rows or cells. */
  readonly passedOver: readonly string[];
}

/** A fit, as its folder keeps it. */
export interface FitQuestion {
  readonly kind: 'fit';
  readonly observed: readonly Observed[];
  readonly samples: number;
  readonly reading?: DataReading | undefined;
}

/** What `fit` gives: the values that could have made the data. */
export interface FitAnswer {
  readonly kind: 'fit';
  readonly seed: string;
  readonly runs: number;
  readonly reading?: DataReading;
  /** The median of each parameter's distribution, with its 95% interval. */
  readonly params: Readonly<Record<string, Readonly<Record<'value' | 'low' | 'high', number>>>>;
  /** The parameters that the data say little of: their intervals are most of their ranges. */
  readonly vague: readonly string[];
  /** The metrics whose data no parameters in the ranges come near. If there are any, `params` are only the least bad. */
  readonly far: readonly string[];
  /** By parameter. For a logarithmic range, they are of the logarithm to base 10. */
  readonly distributions: Readonly<Record<string, readonly Bin[]>>;
  /** By metric: new runs with parameters from those distributions, at the observed steps. Final values are at step 0. */
  readonly bands: Readonly<Record<string, readonly SeriesRow[]>>;
  readonly stepName: string;
}
