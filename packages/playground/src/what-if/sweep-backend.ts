import { SimsError, type Model } from '@sims/core';
import { countOf } from '@sims/core/internal';
import { parseValuesOf, prepareSweep, type Entry, type PreparedSweep } from '@sims/experiment/portable';
import type { Drawn } from './draw-answers';
import { settingsOf, type Answer, type Question } from './question';
import { sweepOptionsOf } from './sweep-options';

const MOST_VALUES = 50;
/** The page hears of the runs this often. */
const BATCH_MS = 50;

/** The worker's half of Run many. Several workers do the runs, and another draws them. */
export class SweepBackend {
  private prepared: { readonly key: string; readonly sweep: Promise<PreparedSweep> } | undefined;

  constructor(private readonly model: Model) {}

  /** Throws, with the reason, if the question cannot be asked of this model. */
  async countPoints(question: Question): Promise<number> {
    const { points } = await this.prepare(question);
    return points.length;
  }

  /** Does the first of some runs, and more until the time is up. A run is given by its place in an answer's entries. */
  async run(question: Question, places: readonly number[]): Promise<Entry[]> {
    // Without a worker this is the page's thread, which must get to hear Stop.
    await new Promise((resolve) => setTimeout(resolve));
    const sweep = await this.prepare(question);
    const { length } = sweep.points;
    const end = performance.now() + BATCH_MS;
    const entries: Entry[] = [];
    for (const place of places) {
      entries.push(await sweep.run(place % length, [Math.floor(place / length) + 1]));
      if (performance.now() > end) break;
    }
    return entries;
  }

  /** The library behind the charts is large, so it loads while the first runs are done. */
  async loadCharts(): Promise<void> {
    await import('./draw-answers');
  }

  /** `width` is that of the room for the charts, in CSS pixels. */
  async draw(answers: readonly Answer[], width: number): Promise<Drawn> {
    const { drawAnswers } = await import('./draw-answers');
    const summarized = [];
    for (const answer of answers) {
      const sweep = await this.prepare(answer.question);
      summarized.push({ ...answer, sweep: await sweep.summarize(answer.entries) });
    }
    return drawAnswers(this.model, summarized, width);
  }

  /** The text of the sweep's `runs.csv`. */
  async csv({ question, entries }: Answer): Promise<string> {
    const sweep = await this.prepare(question);
    const { csv } = await sweep.summarize(entries);
    return csv['runs.csv']!;
  }

  private prepare(question: Question): Promise<PreparedSweep> {
    const key = JSON.stringify(question);
    if (this.prepared?.key !== key) {
      const { model } = this;
      const plan = { ...sweepOptionsOf(model, question), set: settingsOf(model, question) };
      this.prepared = { key, sweep: prepareSweep(model, { ...plan, vary: this.varied(question) }) };
    }
    return this.prepared.sweep;
  }

  private varied({ vary }: Question): Record<string, ReturnType<typeof parseValuesOf>> {
    if (!vary) return {};
    const values = parseValuesOf(this.model.params.find(vary.name), vary.values);
    if (values.length >= 2 && values.length <= MOST_VALUES) return { [vary.name]: values };
    throw new SimsError(
      'INVALID_PLAN',
      `${vary.name} has ${countOf(values.length, 'value')}. Give it from 2 to ${MOST_VALUES}.`,
    );
  }
}
