import { SimsError } from '@sims/core';
import { countOf, formatNumber } from '@sims/core/internal';
import { mean, sum } from 'd3-array';
import { mostSamples } from './limits';

/** With fewer, the variance itself is hardly known, and so no share of it is. */
export const FEWEST_EVENTS = 30;
/** Of the runs. A third of a normal sample carries its variance. */
const RARE = 1 / 15;
/** So few are rare however small the sample is. */
const HANDFUL = 4;
/** Advice is for this many times the fewest, since the next study has luck of its own. */
const MARGIN = 2;

/** How many far-out values make the variance, or nothing if they are not rare. */
export function rareEventsIn(values: readonly number[]): number | undefined {
  const centre = mean(values)!;
  const squares = values.map((value) => (value - centre) ** 2);
  const total = sum(squares);
  // If k values lie equally far out and the rest at the mean, this is k.
  const events = 1 / sum(squares, (square) => (square / total) ** 2);
  return events < Math.max(HANDFUL, RARE * values.length) ? events : undefined;
}

export function tooFewEvents(
  metric: string,
  events: number,
  samples: number,
  runsPerSample: number,
): SimsError {
  // The count may have been lucky by its standard error.
  const surely = Math.max(0.25, events - Math.sqrt(events));
  const enough = 2 ** Math.ceil(Math.log2((MARGIN * FEWEST_EVENTS * samples) / surely));
  const advice =
    enough <= mostSamples(runsPerSample)
      ? `--samples ${enough} would do.`
      : `That would take some ${formatNumber(enough)} samples, which is over the limit. Narrow the ranges to where it happens.`;
  return new SimsError(
    'RUN_FAILED',
    `${metric} has too few events to explain: its variance comes from about ${countOf(Math.round(events), 'run')} in ${formatNumber(2 * samples)}, and ${FEWEST_EVENTS} are needed. ${advice}`,
  );
}
