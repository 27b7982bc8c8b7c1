export const FEWEST_SAMPLES = 8;
export const MOST_PARAMS = 400;
/** All are held in memory. */
const MOST_RUNS = 2_000_000;

export function mostSamples(runsPerSample: number): number {
  return Math.floor(MOST_RUNS / runsPerSample);
}
