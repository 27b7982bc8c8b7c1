import type { Probes } from '../plan/plan';
import type { Named } from '../plan/values';

/** Gives a run's metrics with the derived ones after them. One that cannot be worked out is `''`. */
export type Derive = (metrics: Named, params: unknown) => Named;

export async function deriveOf(probes: Probes | undefined): Promise<Derive> {
  if (!probes?.derived.length) return (metrics) => metrics;
  const { compileMetric } = await import('../expression/compile-metric');
  const formulas = probes.derived.map(([name, text]) => [name, compileMetric(name, text)] as const);
  return (metrics, params) => {
    const all: Record<string, unknown> = { ...metrics };
    const valueOf = (name: string): unknown =>
      Object.hasOwn(all, name) ? all[name] : partAt(params, name.split('.'));
    for (const [name, formula] of formulas) all[name] = formula(valueOf) ?? '';
    return all;
  };
}

/** A part of some parameters, or of an event. */
export function partAt(whole: unknown, path: readonly string[]): unknown {
  return path.reduce<unknown>((table, key) => {
    if (typeof table !== 'object' || table === null) return undefined;
    return Object.hasOwn(table, key) ? (table as Named)[key] : undefined;
  }, whole);
}
