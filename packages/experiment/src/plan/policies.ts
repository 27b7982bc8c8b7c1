// A plan names its policies as it does parameters: `policy` for every side, and `policy.x` for the player x.
import { isPolicyName } from '@sims/core/internal';
import { isTable, type Named } from './values';

/** Who plays. A policy is a name in a plan, and then a source, and at last a function. */
export interface Policies<Policy> {
  /** For every player who has none of their own. */
  readonly policy?: Policy | undefined;
  readonly playerPolicies?: Readonly<Record<string, Policy>> | undefined;
}

/** The `x` of `policy.x`. Nothing for `policy` itself. */
export function playerIn(name: string): string | undefined {
  return name === 'policy' ? undefined : name.slice('policy.'.length);
}

/** Those of a table's entries that name a policy. `policy: { x: … }` is the same as `policy.x`. */
export function policyEntries(table: Named): [name: string, value: unknown][] {
  return Object.entries(table).flatMap(([name, value]): [string, unknown][] => {
    if (!isPolicyName(name) || value === undefined) return [];
    if (!isTable(value)) return [[name, value]];
    return Object.entries(value).map(([player, policy]) => [`${name}.${player}`, policy]);
  });
}

/** Lays the policies among some entries over `base`. */
export function withPolicies(
  base: Policies<string>,
  entries: readonly (readonly [string, unknown])[],
): Policies<string> {
  let { policy, playerPolicies } = base;
  for (const [name, value] of entries.filter(([other]) => isPolicyName(other))) {
    const player = playerIn(name);
    if (player === undefined) policy = value as string;
    else playerPolicies = { ...playerPolicies, [player]: value as string };
  }
  return { policy, ...(playerPolicies && { playerPolicies }) };
}

export function mapPolicies<From, To>(
  { policy, playerPolicies }: Policies<From>,
  convert: (policy: From) => To,
): Policies<To> {
  const shared = { policy: policy === undefined ? undefined : convert(policy) };
  if (!playerPolicies) return shared;
  const entries = Object.entries(playerPolicies).map(([player, own]) => [player, convert(own)] as const);
  return { ...shared, playerPolicies: Object.fromEntries(entries) };
}

export function listPolicies<Policy>({ policy, playerPolicies = {} }: Policies<Policy>): Policy[] {
  return [...(policy === undefined ? [] : [policy]), ...Object.values(playerPolicies)];
}
