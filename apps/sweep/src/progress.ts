import { formatNumber } from '@sims/core';
import { stderr } from '@sims/terminal';

const BAR_WIDTH = 24;
/** Milliseconds between two redraws of the bar, and between two lines in a log. */
const INTERVAL = { redrawn: 100, logged: 10_000 };

/** Runs done, their rate and the time left, on standard error. */
export class Progress {
  private readonly started = performance.now();
  private shown = this.started;
  private done = 0;

  constructor(private readonly total: number) {
    if (stderr.canRedraw) this.show();
  }

  advance(runs = 1): void {
    this.done += runs;
    if (performance.now() - this.shown >= (stderr.canRedraw ? INTERVAL.redrawn : INTERVAL.logged))
      this.show();
  }

  finish(): void {
    this.show();
    if (stderr.canRedraw) stderr.line();
  }

  private show(): void {
    const { done, total } = this;
    this.shown = performance.now();
    const seconds = (this.shown - this.started) / 1000;
    const parts = [`${formatNumber(done)}/${formatNumber(total)} runs`];
    if (done > 0) {
      parts.push(`${formatNumber(Number((done / seconds).toPrecision(3)))}/s`);
      parts.push(
        done < total ? `${duration((seconds * (total - done)) / done)} left` : `in ${duration(seconds)}`,
      );
    }
    if (!stderr.canRedraw) return stderr.line(parts.join(', '));
    const bar = '█'.repeat(Math.floor((BAR_WIDTH * done) / total)).padEnd(BAR_WIDTH, '░');
    stderr.write(`\r${`${bar} ${parts.join(', ')}`.slice(0, stderr.size.columns - 1)}\x1b[K`);
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
