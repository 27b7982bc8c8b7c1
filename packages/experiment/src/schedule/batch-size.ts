import type { BatchResult } from '../run/batch';

const MOST_RUNS_A_BATCH = 20_000;
/** Each batch costs the coordinator the same. So they lengthen as a sweep goes on, up to this, and a short sweep ends evenly. */
const LONGEST_MILLISECONDS = 500;
const SHARE_OF_TIME = 1 / 20;
const MOST_GROWTH = 4;
const CLOCK_MILLISECONDS = 0.01;

/** How many runs the next batch should have, by the speed of those before it. */
export class BatchSize {
  runs = 1;
  private readonly start = performance.now();

  constructor(private readonly shortestMilliseconds: number) {}

  /** How long a batch should take by now. */
  get milliseconds(): number {
    const earned = SHARE_OF_TIME * (performance.now() - this.start);
    return Math.max(this.shortestMilliseconds, Math.min(LONGEST_MILLISECONDS, earned));
  }

  learnFrom({ outcomes, milliseconds }: BatchResult): void {
    const fitting = Math.floor(
      (outcomes.length * this.milliseconds) / Math.max(milliseconds, CLOCK_MILLISECONDS),
    );
    const grown = MOST_GROWTH * Math.max(outcomes.length, this.runs / 2);
    this.runs = Math.max(1, Math.min(fitting, grown, MOST_RUNS_A_BATCH));
  }
}
