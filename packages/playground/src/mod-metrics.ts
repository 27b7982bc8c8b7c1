import type { Model } from '@sims/core';
import { modOf } from '@sims/core/internal';

/** The names of the metrics that a mod adds, of which its stock model's board and charts know nothing. */
export function modMetricsOf(model: Model): string[] {
  return Object.keys(modOf(model)?.metrics ?? {});
}
