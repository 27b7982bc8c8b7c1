import { SimsError } from '@sims/core';
import { defaultPolicy, isPolicyName, listOf, matchName, quote, suggestName } from '@sims/core/internal';
import { invalidPlan } from '../plan/errors';
import type { PlanRecord, PolicySource } from '../plan/plan';
import { listPolicies, playerIn, policyEntries, withPolicies } from '../plan/policies';
import type { Named, VariedValue } from '../plan/values';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';

/** The policies that a plan sets, with the default where one is needed, and what each name in it stands for. */
export function resolvePolicies(
  layers: readonly Named[],
  vary: PlanRecord['vary'],
  info: ModelInfo,
  host: ModelHost,
): Pick<PlanRecord, 'policy' | 'playerPolicies' | 'policies'> {
  const varied = vary.map(([name]) => name).filter(isPolicyName);
  let entries: [name: string, value: unknown][] = [];
  for (const added of layers.map(policyEntries)) {
    // A later policy for every side replaces each player's own too.
    entries = added.some(([name]) => name === 'policy') ? added : [...entries, ...added];
  }
  const set = withPolicies(
    {},
    entries.filter(([name]) => !varied.includes(name)),
  );

  const named = [...varied, ...entries.map(([name]) => name)].flatMap((name) => playerIn(name) ?? []);
  for (const player of named) checkPlayer(player, info);
  const isIdle = named.length > 0 && info.players!.every((player) => named.includes(player));
  if (isIdle && varied.includes('policy'))
    throw invalidPlan('Every player has a policy of their own, so varying policy would change nothing.');
  const policy = isIdle || varied.includes('policy') ? undefined : (set.policy ?? requireDefault(info));

  const fixed = { ...set, policy };
  return { ...fixed, policies: findPolicies([...listPolicies(fixed), ...variedPolicies(vary)], info, host) };
}

export function variedPolicies(vary: PlanRecord['vary']): VariedValue[] {
  return vary.flatMap(([name, values]) => (isPolicyName(name) ? values : []));
}

function checkPlayer(player: string, { players = [] }: ModelInfo): void {
  if (players.includes(player)) return;
  if (players.length === 0) throw invalidPlan(`The model has no players, so there is no policy.${player}.`);
  throw invalidPlan(`policy.${player}: there is no player ${quote(player)}. ${suggestName(player, players)}`);
}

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
function requireDefault({ players = [], policies }: ModelInfo): string | undefined {
  if (players.length > 0) return defaultPolicy({ players, policies });
  const names = Object.keys(policies);
  if (names.length === 0) return undefined;
  if (matchName('best', names)) return 'best';
  throw new SimsError(
    'UNKNOWN_POLICY',
    `A sweep plays "best" unless policy is set, and this model has no such policy. Set policy to ${listOf(names, 'or')}.`,
  );
}
