import { beginsWith } from '../session/packed-actions';
import type { Progress } from '../session/session';
import type { FieldTypes } from './store';

/** What every release has stored of a game. */
export interface StoredGame extends Progress {
  /** A restart has the same link, and another id. */
  readonly id: string;
  readonly model: string;
  /** Without the actions. */
  readonly link: string;
  /** When it was last opened or changed. */
  readonly time: number;
}

export const STORED_FIELDS: FieldTypes<StoredGame> = {
  id: 'string',
  model: 'string',
  link: 'string',
  actions: 'string',
  count: 'number',
  isOver: 'boolean',
  wasShown: 'boolean',
  time: 'number',
};

/** One page's copy of a game. Only that page writes it: another tab, or the same after a reload, makes its own. */
export interface KeptGame extends StoredGame {
  /** The id of the game's first copy. */
  readonly original: string;
  /** When its actions last changed. */
  readonly movedAt: number;
}

/** Whether `other` is the same game, and was played after this one stood still. */
export function isOvertakenBy(game: KeptGame, other: KeptGame): boolean {
  return other.original === game.original && other.movedAt > game.movedAt && other.actions !== game.actions;
}

/** Whether `other` is newer and has every action of this one, so that only it need be offered. */
export function isSupersededBy(game: KeptGame, other: KeptGame): boolean {
  if (other.link !== game.link) return false;
  if (other.actions === game.actions) return other.time > game.time;
  return isOvertakenBy(game, other) && beginsWith(other.actions, game.actions);
}
