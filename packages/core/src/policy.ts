import type { Action, Playable, Policy, PolicyDefinition } from './contract';
import type { Rng } from './rng';
import { SimsError } from './sims-error';
import { quote, suggestName } from './text';

/** The one action of a model without a player. */
export const NEXT = 'next';

/** Takes any legal action, each with equal chance. It suits every model. */
export function* randomPolicy(game: Playable<unknown>, rng: Rng): Generator<Action, void> {
  for (let choices = game.actions(); choices.length > 0; choices = game.actions()) yield rng.pick(choices);
}

/** Refuses every action but `next`. For the `apply` of a model without a player. */
export function requireNext(action: Action): void {
  if (action === NEXT) return;
  throw new SimsError(
    'ILLEGAL_ACTION',
    `Nobody plays this model: its one action is ${NEXT}, not ${quote(action)}.`,
  );
}

/** Whether a name in a sweep is `policy`, or `policy.x` for a player. */
export function isPolicyName(name: string): boolean {
  return name === 'policy' || name.startsWith('policy.');
}

/** The name of the policy that plays when none is given. */
export function defaultPolicy({
  players,
  policies,
}: {
  readonly players: readonly string[];
  readonly policies: object;
}): string {
  if (players.length === 0 || 'best' in policies) return 'best';
  return 'search' in policies ? 'search' : 'random';
}

/** A policy is given as a function, or as the name of one of `policies`. */
export function findPolicy<View, Results>(
  policies: Readonly<Record<string, PolicyDefinition<View, Results>>>,
  name: unknown,
): Policy<View, Results> {
  if (typeof name === 'function') return name as Policy<View, Results>;
  if (typeof name !== 'string')
    throw new SimsError('UNKNOWN_POLICY', `A policy is a name or a function, not ${quote(name)}.`);
  if (Object.hasOwn(policies, name)) return (game, rng) => policies[name]!.play(game, rng);
  const advice = suggestName(name, Object.keys(policies));
  throw new SimsError('UNKNOWN_POLICY', `There is no policy ${quote(name)}. ${advice}`);
}
