import { SimsError } from '@sims/core';
import { formatNumber, quote, suggestName } from '@sims/core/internal';

export function invalidPlan(message: string): SimsError {
  return new SimsError('INVALID_PLAN', message);
}

export function tooMany(count: number, things: string, limit: number): SimsError {
  return invalidPlan(
    `The plan has ${formatNumber(count)} ${things}, and the limit is ${formatNumber(limit)}.`,
  );
}

export function unknownMetric(name: string, metrics: readonly string[]): SimsError {
  return invalidPlan(`There is no numeric or boolean metric ${quote(name)}. ${suggestName(name, metrics)}`);
}
