import { formatNumber } from '@sims/core/internal';
import type { Progress } from '@sims/experiment/internal';
import { stderr } from '@sims/terminal';

const BAR_WIDTH = 24;
/** Milliseconds between two redraws of the bar, and between two lines in a log. */
const INTERVAL = { redrawn: 100, logged: 5000 };

/** Runs done, their rate and the time left, on standard error. */
export class ProgressBar {
  private first: (Progress & { at: number }) | undefined;
  private latest: Progress | undefined;
  private shown = 0;
  private finished = false;

  update(progress: Progress): void {
    const now = performance.now();
    if (!this.first) {
      this.first = { ...progress, at: now };
      this.shown = now;
    }
    this.latest = progress;
    if (progress.fraction === 1) this.finish();
    else if (now - this.shown >= (stderr.canRedraw ? INTERVAL.redrawn : INTERVAL.logged)) this.show();
  }

  /** Says something without tearing the bar. */
  note(line: string): void {
    stderr.line(stderr.canRedraw ? `\r${line}\x1b[K` : line);
  }

  finish(): void {
    if (this.finished || !this.latest) return;
    this.finished = true;
    this.show();
    if (stderr.canRedraw) stderr.line();
  }

  private show(): void {
    const first = this.first!;
    const { runs, total, fraction } = this.latest!;
    this.shown = performance.now();
    // A resumed sweep is timed from where it went on.
    const seconds = (this.shown - first.at) / 1000;
    const parts = [`${formatNumber(runs)}${total === undefined ? '' : `/${formatNumber(total)}`} runs`];
    if (runs > first.runs)
      parts.push(`${formatNumber(Number(((runs - first.runs) / seconds).toPrecision(3)))}/s`);
    if (fraction > first.fraction) {
      parts.push(
        fraction < 1
          ? `${duration((seconds * (1 - fraction)) / (fraction - first.fraction))} left`
          : `in ${duration(seconds)}`,
      );
    }
    if (!stderr.canRedraw) return stderr.line(parts.join(', '));
    const bar = '█'.repeat(Math.floor(BAR_WIDTH * fraction)).padEnd(BAR_WIDTH, '░');
    stderr.write(`\r${`${bar} ${parts.join(', ')}`.slice(0, stderr.size.columns - 1)}\x1b[K`);
  }
}

function duration(seconds: number): string {
  if (seconds < 100) return `${Math.ceil(seconds)} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
