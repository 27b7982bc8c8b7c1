import { formatNumber } from '@sims/core/internal';
import { stderr } from './io';

const LARGE_BYTES = 2e8;

/** Says so before an output starts, if it is going to be very large. */
export function warnOfSize(what: string, bytes: number): void {
  if (bytes < LARGE_BYTES) return;
  const [unit, name] = bytes < 1e9 ? [1e6, 'MB'] : [1e9, 'GB'];
  const size = `${formatNumber(Number((bytes / unit).toPrecision(2)))} ${name}`;
  stderr.line(`warning: ${what}, which would take about ${size}. Ctrl-C stops it, and keeps what is done.`);
}
