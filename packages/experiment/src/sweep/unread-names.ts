// A function has no schema to refuse a misspelt parameter. So its source and its runs are asked.
import { listOf, nearestName, quote } from '@sims/core/internal';
import { localImports } from '@sims/files';
import { readFileSync } from 'node:fs';
import { invalidPlan } from '../plan/errors';
import { argumentsOf, resolveForFunction } from '../plan/function-params';
import type { CheckedPlan, PlanRecord } from '../plan/plan';
import { variationsOf } from '../plan/points';
import type { Named } from '../plan/values';
import type { PoolHost } from '../pool/pool-host';
import { runTrials, spreadBatch } from '../pool/trial-runs';
import type { Batch, BatchResult, Runner } from '../run/batch';
import { differencesOf } from '../run/compare-outcomes';

const WORD = /[\p{L}\p{N}_$]+/gu;
/** A shorter name is near to some word of any program. */
const SHORTEST_MISSPELLING = 4;
const TRIAL_RUNS = 256;

/** Finds the names that a new plan gives to a function, and that the function never reads. */
export class UnreadNames {
  private readonly unread: Set<string>;
  /** Those of the function's files. */
  private readonly words: ReadonlySet<string>;
  private hasSucceeded = false;

  /** Throws `INVALID_PLAN` for a name that is plainly misspelt, before anything is written. */
  static async of(plan: CheckedPlan, host: PoolHost): Promise<UnreadNames> {
    const names = new UnreadNames(plan, host);
    await names.refuseMisspelt();
    return names;
  }

  private constructor(
    private readonly plan: CheckedPlan,
    private readonly host: PoolHost,
  ) {
    const { model, metrics } = plan.record;
    this.unread = new Set(metrics ? [] : givenNames(plan.record));
    const files = this.unread.size > 0 && 'path' in model ? [model.path, ...localImports(model.path)] : [];
    this.words = new Set(files.flatMap((file) => wordsOf(readFileSync(file, 'utf8'))));
  }

  /** A runner like `runner`, whose runs tell what they read. That costs nothing once every name has been read. */
  watching(runner: Runner): Runner {
    const run = async (batch: Batch, signal?: AbortSignal): Promise<BatchResult> => {
      if (this.unread.size === 0) return runner.run(batch, signal);
      const result = await runner.run({ ...batch, unread: [...this.unread] }, signal);
      // A batch in which a worker died cannot tell, and may have read anything.
      const { unread = [], outcomes } = result;
      if (outcomes.some((outcome) => typeof outcome !== 'string')) this.hasSucceeded = true;
      for (const name of this.unread) if (!unread.includes(name)) this.unread.delete(name);
      return result;
    };
    return {
      get capacity() {
        return runner.capacity;
      },
      batchMilliseconds: runner.batchMilliseconds,
      run,
      close: () => runner.close(),
    };
  }

  /**
   * Throws `INVALID_PLAN` if no run has read a name. One that is set, and that the source has, gets only a warning:
   * a config may hold what these runs did not need. `folder` keeps the runs.
   */
  afterLastRun(folder: string | undefined): void {
    // A shard may lack the runs that read a name.
    if (!this.hasSucceeded || this.plan.record.shard) return;
    const varied = this.plan.record.vary.map(([name]) => name);
    const unread = [...this.unread];
    const mistakes = unread.filter((name) => varied.includes(name) || this.strangeWordOf(name) !== undefined);
    const fault = (names: readonly string[]): string =>
      `No run of the function read ${listOf(names.map(quote), 'or')}`;
    if (mistakes.length > 0) {
      const remedy = folder === undefined ? '' : ` If you meant it, resume ${folder} to get the results.`;
      throw invalidPlan(`${fault(mistakes)}. Correct the name, or leave it out.${remedy}`);
    }
    if (unread.length > 0) this.host.pool.warn(`${fault(unread)}.`);
  }

  /** A name is misspelt if the source has only a word like it, and some runs are the same without it. */
  private async refuseMisspelt(): Promise<void> {
    for (const name of this.unread) {
      const meant = this.meantBy(name);
      if (meant !== undefined && !(await this.hasEffect(name)))
        throw invalidPlan(`The function never reads ${quote(name)}. Did you mean ${meant}?`);
    }
  }

  private strangeWordOf(name: string): string | undefined {
    return wordsOf(name).find((word) => !this.words.has(word));
  }

  private meantBy(name: string): string | undefined {
    const word = this.strangeWordOf(name);
    if (word === undefined || word.length < SHORTEST_MISSPELLING) return undefined;
    // A slip is seldom in the first letter, and the function may put a name like rate1 together from its parts.
    const initial = word.charAt(0).toLowerCase();
    const others = [...this.words].filter(
      (other) => other.toLowerCase().startsWith(initial) && !word.includes(other),
    );
    const nearest = nearestName(word, others);
    return nearest && name.replace(word, () => nearest);
  }

  /** A function that spreads its parameters reads them all, so only its results can tell. */
  private async hasEffect(name: string): Promise<boolean> {
    const { record } = this.plan;
    const without = ({ [name]: _, ...others }: Named): Named => others;
    const variations = variationsOf(record).map((variation) => ({
      ...variation,
      params: without(variation.params),
    }));
    const { points } = resolveForFunction({ ...record, set: record.set.map(without) }, variations);

    const batch = spreadBatch(this.plan, TRIAL_RUNS);
    const given = await runTrials(this.host, batch);
    const slices = batch.slices
      .slice(0, given.outcomes.length)
      .map((slice) => ({ ...slice, params: argumentsOf(points[slice.point]!.params, record) }));
    const { outcomes } = await runTrials(this.host, { ...batch, slices });
    return outcomes.some(
      (outcome, index) => differencesOf(given.outcomes[index]!, outcome, batch).length > 0,
    );
  }
}

/** All that is set or varied, apart from what an expression may read. */
function givenNames({ set, vary, presets, probes }: PlanRecord): string[] {
  const varied = vary.map(([name]) => name).filter((name) => !(presets && name === 'preset'));
  const inExpressions = new Set(probes?.derived.flatMap(([, expression]) => wordsOf(expression)));
  const names = [...varied, ...set.flatMap((layer) => Object.keys(layer))];
  return names.filter((name) => !wordsOf(name).every((word) => inExpressions.has(word)));
}

function wordsOf(text: string): string[] {
  return text.match(WORD) ?? [];
}
