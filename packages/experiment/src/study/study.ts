import type { Plan } from '../plan/plan';

/** Both bounds are inclusive. */
export interface ParamRange {
  readonly low: number;
  readonly high: number;
  /** For a plain function: whether only whole values are tried. A model's schema knows. */
  readonly whole?: boolean;
}

/** What every study is given. */
export interface Study extends Pick<
  Plan,
  'model' | 'preset' | 'presets' | 'set' | 'seed' | 'maxSteps' | 'timeout'
> {
  /** By dotted name. */
  readonly params: Readonly<Record<string, ParamRange>>;
  /** `NAME=EXPRESSION` adds a metric, as in a plan. */
  readonly metric?: readonly string[];
}
