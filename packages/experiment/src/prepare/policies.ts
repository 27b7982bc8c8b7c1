import { SimsError } from '@sims/core';
import { listOf, matchName, quote, suggestName } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import type { PlanRecord, PolicySource } from '../plan/plan';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';

/** The policy that each name stands for today. */
export function findPolicies(
  names: readonly unknown[],
  info: ModelInfo,
  host: ModelHost,
): PlanRecord['policies'] {
  const policies: [string, PolicySource][] = [];
  for (const name of names) {
    if (info.kind !== 'model')
      throw invalidPlan('A plain function has no policy, and no parameter may be named policy.');
    if (typeof name !== 'string') throw invalidPlan(`A policy is a name or a path, not ${quote(name)}.`);
    policies.push([name, findPolicy(name, info, host)]);
  }
  return Object.fromEntries(policies);
}

function findPolicy(name: string, { policies }: ModelInfo, host: ModelHost): PolicySource {
  const own = matchName(name, Object.keys(policies));
  if (own) return { name: own, version: policies[own]! };
  const module = host.findModule(name);
  if (module) return module;
  throw new SimsError(
    'UNKNOWN_POLICY',
    `There is no policy ${quote(name)}. ${suggestName(name, Object.keys(policies))}`,
  );
}

/** None for a model without a player. */
export function defaultPolicy({ policies }: ModelInfo): string | undefined {
  const names = Object.keys(policies);
  if (names.length === 0) return undefined;
  if (matchName('best', names)) return 'best';
  throw new SimsError(
    'UNKNOWN_POLICY',
    `A sweep plays "best" unless policy is set, and this model has no such policy. Set policy to ${listOf(names, 'or')}.`,
  );
}
