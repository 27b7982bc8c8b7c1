import type { Bin } from '../statistics/histogram';
import type { SeriesRow } from '../statistics/point-series';
import type { Study } from './study';

/** With which of these parameters, each uniform on its range, could the model have given the data? */
export interface FitStudy extends Study<'fit'> {
  /** The path of a CSV file, or its rows: a `step` and metrics. One row without a step is final values. */
  readonly observed: string | readonly Readonly<Record<string, number | boolean | null | undefined>>[];
  /** The runs of a round. Default 2,048. */
  readonly samples?: number;
}

/** The data of one metric. */
export interface Observed {
  readonly metric: string;
  /** In order. Without them, there is one value, of the end of the run. */
  readonly steps?: readonly number[] | undefined;
  readonly values: readonly number[];
}

/** A fit, as its folder keeps it. */
export interface FitQuestion {
  readonly kind: 'fit';
  readonly observed: readonly Observed[];
  readonly samples: number;
}

/** What `fit` gives: the values that could have made the data. */
export interface FitAnswer {
  readonly kind: 'fit';
  readonly seed: string;
  readonly runs: number;
  /** The median of each parameter's distribution, with its 95% interval. */
  readonly params: Readonly<Record<string, Readonly<Record<'value' | 'low' | 'high', number>>>>;
  /** The metrics whose data no parameters in the ranges come near. If there are any, `params` are only the least bad. */
  readonly far: readonly string[];
  readonly distributions: Readonly<Record<string, readonly Bin[]>>;
  /** By metric: new runs with parameters from those distributions, at the observed steps. Final values are at step 0. */
  readonly bands: Readonly<Record<string, readonly SeriesRow[]>>;
  readonly stepName: string;
}
