import { SimsError } from '@sims/core';
import { invalidArgument, quote, suggestName } from '@sims/core/internal';
import { policiesOf } from '../host/policies';
import { inspectModules } from './inspect-modules';
import type { SiteModels } from './site-sources';

/** What `--policy` says of each of the files' models that has players. */
export async function sitePolicies(
  files: readonly string[],
  texts: readonly string[],
): Promise<SiteModels['policies']> {
  const games = (await inspectModules(files)).filter(({ players }) => players.length > 0);
  if (games.length === 0) throw invalidArgument('--policy needs the file of a model with players.');
  const pairs = games.map(({ id, players, policies }) => {
    const chosen = policiesOf(players, texts);
    const unknown = Object.values(chosen).find((name) => !policies.includes(name));
    if (unknown === undefined) return [id, chosen] as const;
    const problem = `A page has only the model's own policies, and ${id} has no ${quote(unknown)}.`;
    throw new SimsError('UNKNOWN_POLICY', `${problem} ${suggestName(unknown, policies)}`);
  });
  return Object.fromEntries(pairs);
}
