// A sweep of a model with players has each player's score as a metric, before the model's own.
import type { Metrics, Model, Simulation } from '@sims/core';
import type { MetricSpec } from '@sims/core/internal';

export function metricSpecsOf({ players, score, metrics }: Model): Record<string, MetricSpec> {
  const scores = (score ? players : []).map(
    (player) => [`score.${player}`, { kind: 'number', meaning: `The score of ${player}` }] as const,
  );
  return { ...Object.fromEntries(scores), ...metrics };
}

export function metricsOf(run: Simulation): Metrics {
  const { players, score } = run.model;
  const metrics = run.metrics();
  if (!score || players.length === 0) return metrics;
  const scores = players.map((player) => [`score.${player}`, score(metrics, player)] as const);
  return { ...Object.fromEntries(scores), ...metrics };
}
