import type { CompiledMetric } from '../expression/compile-metric';
import type { Phase, Step, Tracker } from '../expression/over-time';
import type { Probes } from '../plan/plan';
import type { Named } from '../plan/values';

export interface DerivedMetric extends CompiledMetric {
  readonly name: string;
}

/** The parser of expressions is loaded only by a plan that has one. */
export async function compileDerived(probes: Probes | undefined): Promise<DerivedMetric[]> {
  if (!probes?.derived.length) return [];
  const { compileMetric } = await import('../expression/compile-metric');
  return probes.derived.map(([name, text]) => ({ name, ...compileMetric(name, text) }));
}

/** The metrics of one run, with the derived ones after its own. One that cannot be worked out is `''`. */
export class RunMetrics {
  /** Whether every step must be noted. */
  readonly looksOverTime: boolean;
  private readonly trackers: Tracker[][];

  /** `own` gives the model's metrics as they stand. */
  constructor(
    private readonly derived: readonly DerivedMetric[],
    private readonly params: unknown,
    private readonly own: () => Named,
  ) {
    this.trackers = derived.map(({ watches }) => watches.map(({ startTracker }) => startTracker()));
    this.looksOverTime = this.trackers.some(({ length }) => length > 0);
  }

  /** With `newStep`, what looks over time takes that step in first. */
  read(phase: Phase, newStep?: Step): Named {
    if (this.derived.length === 0) return this.own();
    const all: Record<string, unknown> = { ...this.own() };
    const read = (name: string): unknown =>
      Object.hasOwn(all, name) ? all[name] : partAt(this.params, name.split('.'));
    for (const [index, { name, formula, watches }] of this.derived.entries()) {
      const scope = { read, trackers: this.trackers[index]!, phase };
      if (newStep)
        for (const [watch, { operands }] of watches.entries()) {
          const values = operands.map((operand) => operand(scope));
          scope.trackers[watch]!.note(newStep, values);
        }
      all[name] = formula(scope) ?? '';
    }
    return all;
  }
}

/** A part of some parameters, or of an event. */
export function partAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce<unknown>((table, key) => {
    if (typeof table !== 'object' || table === null) return undefined;
    return Object.hasOwn(table, key) ? (table as Named)[key] : undefined;
  }, whole);
}
