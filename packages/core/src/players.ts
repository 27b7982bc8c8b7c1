// The names of a model's players.
import { invalidArgument, invalidModel, type SimsError } from './sims-error';
import { listOf, quote, suggestName } from './text';

/** A name has to serve in `--policy o=search`, in `policy.o` and in an expression. */
const PLAYER_NAME = /^[A-Za-z]\w*$/;

export function checkPlayers(id: string, players: unknown): void {
  const names: unknown[] = Array.isArray(players) ? players : [];
  const areWords = names.every((name) => typeof name === 'string' && PLAYER_NAME.test(name));
  if (names.length >= 2 && areWords && new Set(names).size === names.length) return;
  throw invalidModel(id, `needs its players to be two or more different words, such as ['x', 'o'].`);
}

/** Throws `INVALID_ARGUMENT` unless `name` is one of `players`. */
export function requirePlayer(players: readonly string[], name: unknown): string {
  if (typeof name === 'string' && players.includes(name)) return name;
  const advice = suggestName(String(name), players);
  throw invalidArgument(`There is no player ${quote(name)}. ${advice}`);
}

export function invalidMover(id: string, players: readonly string[], mover: unknown): SimsError {
  return invalidModel(id, `needs its rules' mover() to give ${listOf(players, 'or')}, not ${quote(mover)}.`);
}

/** Whose view is meant: the player who is named, or else the mover, or the first. Without players, nobody's. */
export function viewerOf(
  game: { readonly origin: { readonly players: readonly string[] }; readonly mover: string | undefined },
  player: string | undefined,
): string | undefined {
  const { players } = game.origin;
  if (players.length === 0) return undefined;
  return player === undefined ? (game.mover ?? players[0]) : requirePlayer(players, player);
}
