// What `--policy` says: once for a whole game, or `--policy o=search` for each of some players.
import { SimsError, type Action, type Model, type Policy, type Simulation } from '@sims/core';
import {
  findPolicy,
  invalidArgument,
  matchName,
  messageOf,
  requirePlayer,
  type Lineup,
} from '@sims/core/internal';
import { importModule, isModulePath } from '@sims/files';
import { pathToFileURL } from 'node:url';

/** `policy` is a name or a path. Without `player`, it is for all who are given no other. */
export interface PolicyOption {
  readonly player?: string;
  readonly policy: string;
}

/** Plays for as long as it is a policy's turn, an action each time that it is asked. */
export type Bots = (run: Simulation, limits?: { readonly maxSteps?: number }) => Generator<Action, void>;

export function splitPolicy(text: string): PolicyOption {
  const [, player, policy] = /^\s*(\w+)\s*=\s*(.*)$/s.exec(text) ?? [];
  return player === undefined ? { policy: text } : { player, policy: policy! };
}

/** The paths of those that are modules. */
export function policyFiles(texts: readonly string[] = []): string[] {
  return texts.map((text) => splitPolicy(text).policy).filter(isModulePath);
}

/** The policy of each player who is given one. `takers` get the one that names no player. */
export function policiesOf(
  players: readonly string[],
  texts: readonly string[] = [],
  takers = players,
): Record<string, string> {
  const options = texts.map(splitPolicy);
  const common = onlyPolicy(options.filter(({ player }) => player === undefined));
  const named = options.flatMap(({ player, policy }) =>
    player === undefined
      ? []
      : { player: requirePlayer(players, matchName(player, players) ?? player), policy },
  );
  const pairs = players.flatMap((player) => {
    const own = onlyPolicy(named.filter((option) => option.player === player));
    const policy = own ?? (takers.includes(player) ? common : undefined);
    return policy === undefined ? [] : [[player, policy] as const];
  });
  return Object.fromEntries(pairs);
}

/** The players who are given no policy. */
export function peopleOf({ players }: Model, texts: readonly string[] = [], takers = players): string[] {
  const policies = players.length > 0 ? policiesOf(players, texts, takers) : {};
  return players.filter((player) => !Object.hasOwn(policies, player));
}

/** Loads the policies' modules. An unknown name is refused here, before anything is printed. */
export async function loadBots(
  model: Model,
  texts: readonly string[],
  takers = model.players,
): Promise<Bots> {
  if (model.players.length === 0) {
    const name = solePolicy(model, texts);
    const policy = await loadPolicy(model, name);
    return (run, limits) => blaming(run, policy, limits, () => name);
  }
  const names = policiesOf(model.players, texts, takers);
  const lineup: Record<string, string | Policy<unknown>> = {};
  for (const [player, name] of Object.entries(names)) lineup[player] = await loadPolicy(model, name);
  return (run, limits) => blaming(run, lineup, limits, () => `${run.mover!}=${names[run.mover!]!}`);
}

/** For when the policies have played. If one is still to move, it has given up, and the game cannot go on. */
export function requireTurnOf({ mover }: Simulation, people: readonly string[]): void {
  if (mover === undefined || people.includes(mover)) return;
  throw new SimsError('RUN_FAILED', `The policy of ${mover} makes no more moves.`);
}

function onlyPolicy(options: readonly PolicyOption[]): string | undefined {
  const [first] = options;
  if (options.every(({ policy }) => policy === first!.policy)) return first?.policy;
  const option = first!.player === undefined ? '--policy' : `--policy ${first!.player}=…`;
  throw invalidArgument(`${option} is given twice, and can be given only once.`);
}

/** For a model without players, where a path may have `=` in it. */
function solePolicy({ id }: Model, texts: readonly string[]): string {
  const name = onlyPolicy(texts.map((policy) => ({ policy })))!;
  const { player, policy } = splitPolicy(name);
  if (player === undefined || isModulePath(name)) return name;
  throw invalidArgument(`${id} has no players to name. Write --policy ${policy}.`);
}

async function loadPolicy(model: Model, name: string): Promise<string | Policy<unknown>> {
  if (isModulePath(name))
    return (await importModule({ url: pathToFileURL(name).href, name, role: 'policy' })) as Policy<unknown>;
  findPolicy(model.policies, name);
  return name;
}

function* blaming(
  run: Simulation,
  lineup: Lineup<unknown>,
  limits: Parameters<Bots>[1],
  culprit: () => string,
): Generator<Action, void> {
  try {
    yield* run.follow(lineup, limits);
  } catch (cause) {
    if (cause instanceof SimsError && cause.code === 'WRITE_FAILED') throw cause;
    throw new Error(`The policy ${culprit()} failed: ${messageOf(cause)}`, { cause });
  }
}
