// From a sweep's runs to its statistics and its CSV files. Every sweep comes this way, whether it is new, resumed,
// merged, read again or run in a page.
import { isPolicyName } from '@sims/core/internal';
import type { CheckedPlan } from '../plan/plan';
import type { Entry } from '../run/outcome';
import { Columns, type Row, type Run } from './columns';
import { runsHeader, runsLines } from './csv';
import { csvTables } from './csv-tables';
import { EventLoop } from './event-loop';
import { PointTallies } from './point-tallies';
import type { PointSummary, Summary } from './summary';
import { Traces } from './traces';

export interface SummaryOptions {
  /** Gives the entries that have come so far, from the start. With it, memory does not grow with the sweep. */
  readonly reread: () => Iterable<Entry>;
  /** Adds text to the CSV file of a name. Without it, none is made. */
  readonly write?: ((file: string, text: string) => void) | undefined;
  /** Takes back all that has been written. */
  readonly erase?: () => void;
  readonly signal?: AbortSignal | undefined;
}

/** Takes a sweep's entries in plan order, as they come. If `signal` aborts, it throws the signal's reason. */
export async function summarize(
  plan: CheckedPlan,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  options: SummaryOptions,
): Promise<Summary> {
  const columns = new Columns(plan);
  const summary = await summarizeIn(columns, plan, entries, options);
  if (columns.added.size === 0) return summary;
  // The runs of a function have shown metrics that the first lacked, and every row needs their columns.
  options.erase?.();
  return summarizeIn(
    new Columns(plan, [...columns.metrics, ...columns.added]),
    plan,
    options.reread(),
    options,
  );
}

async function summarizeIn(
  columns: Columns,
  plan: CheckedPlan,
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  options: SummaryOptions,
): Promise<Summary> {
  /** A function's first runs may fail, and they wait here until one has shown what the columns are. */
  const waiting: Entry[] = [];
  let summarizer: Summarizer | undefined;
  try {
    for await (const entry of entries) {
      waiting.push(entry);
      if (!columns.areKnownAfter(entry)) continue;
      summarizer ??= new Summarizer(plan, columns, options);
      await summarizer.add(waiting.splice(0));
    }
    summarizer ??= new Summarizer(plan, columns, options);
    await summarizer.add(waiting);
    return await summarizer.finish();
  } finally {
    summarizer?.close();
  }
}

/** Goes through the points one by one, and keeps only the estimates of each. */
class Summarizer {
  private readonly points: PointSummary[] = [];
  private readonly withText = new Set<string>();
  private readonly traces: Traces;
  private readonly eventLoop: EventLoop;
  /** Of the point that has been reached. */
  private tallies: PointTallies;
  private firstError: Run | undefined;

  constructor(
    private readonly plan: CheckedPlan,
    private readonly columns: Columns,
    private readonly options: SummaryOptions,
  ) {
    this.traces = new Traces(plan.record, columns.metrics);
    this.eventLoop = new EventLoop(options.signal);
    this.tallies = new PointTallies(columns.metrics, plan.record, undefined);
    options.write?.('runs.csv', runsHeader(plan.record, columns.metrics));
  }

  async add(entries: readonly Entry[]): Promise<void> {
    const { plan, columns, options, eventLoop } = this;
    for (const entry of entries) {
      while (this.points.length < entry.point) await this.finishPoint();
      const rows = columns.rowsOf(entry);
      options.write?.(
        'runs.csv',
        runsLines(plan.record, plan.points[entry.point]!, rows, columns.metrics.length),
      );
      for (const row of rows) {
        this.tallies.add(row);
        this.traces.add(row);
        if (row.error !== undefined) this.firstError ??= columns.runOf(entry.point, row);
      }
      if (eventLoop.needsTurn) await eventLoop.giveTurn();
    }
  }

  async finish(): Promise<Summary> {
    const { plan, points, columns, options } = this;
    while (points.length < plan.points.length) await this.finishPoint();
    const measured = columns.metrics.filter((name) => points.some(({ estimates }) => estimates[name]!.n > 0));
    const { countedValues } = this.traces;
    const tables = csvTables(plan.record, { points, measured, countedValues });
    for (const [file, lines] of tables) await this.writeLines(file, lines);
    return {
      metrics: columns.metrics,
      measured,
      partlyText: measured.filter((name) => this.withText.has(name)),
      points,
      countedValues,
      files: ['runs.csv', ...tables.keys()],
      errors: points.reduce((sum, { errors }) => sum + errors, 0),
      firstError: this.firstError,
      runs: {
        *[Symbol.iterator]() {
          for (const entry of options.reread())
            for (const row of columns.rowsOf(entry)) yield columns.runOf(entry.point, row);
        },
      },
    };
  }

  /** Lets go of what `reread` has opened. */
  close(): void {
    this.tallies.close();
  }

  private async finishPoint(): Promise<void> {
    const { plan, points, tallies, columns } = this;
    const traces = await this.traces.finishPoint(this.eventLoop);
    points.push({ ...plan.points[points.length]!, ...tallies.finish(), ...traces });
    for (const name of tallies.withText) this.withText.add(name);

    const { paired, vary } = plan.record;
    // The policy has no part in a seed.
    const sharesSeeds = paired || vary.every(([name]) => isPolicyName(name));
    this.tallies = new PointTallies(
      columns.metrics,
      plan.record,
      sharesSeeds ? this.firstPointRows() : undefined,
    );
  }

  private *firstPointRows(): Generator<Row, undefined> {
    for (const entry of this.options.reread()) {
      if (entry.point > 0) return;
      yield* this.columns.rowsOf(entry);
    }
  }

  private async writeLines(file: string, lines: Iterable<string>): Promise<void> {
    const { write } = this.options;
    if (!write) return;
    for (const line of lines) {
      write(file, line);
      if (this.eventLoop.needsTurn) await this.eventLoop.giveTurn();
    }
  }
}
