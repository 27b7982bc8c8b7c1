import type { Model } from '@sims/core';
import { capitalize, countOf } from '@sims/core/internal';
import type { Board, Result } from './board';
import { boardFor } from './board-for';
import type { PlaygroundOptions } from './options';
import type { Presenter } from './session/presenter';
import type { Policies } from './session/setup';

/** The page of one model, with what the playground's options say about it. */
export interface Page extends Pick<Board, 'picture' | 'accent'> {
  readonly model: Model;
  readonly board: Board | undefined;
  /** In the navigation bar. */
  readonly name: string;
  readonly title: string;
  /** On its card on the home page. */
  readonly line: string;
  /** A few words on some of its levels. */
  readonly levelNotes: ReadonlyMap<string, string>;
  /** Where a newcomer begins, if the model has that level. */
  readonly firstLevel: string;
  /** The words that play it in a terminal. */
  readonly command: readonly string[] | undefined;
  /** Who plays where a link does not say. */
  readonly policies: Policies | undefined;
  readonly startWorker: PlaygroundOptions['worker'];
}

export function pageOf(
  model: Model,
  { boards = [], commands = {}, policies = {}, worker }: PlaygroundOptions,
): Page {
  const { id, family, show, params } = model;
  const board = boardFor(model, boards);
  const isBorrowed = board !== undefined && board.family !== id;
  const ownBoard = isBorrowed ? undefined : board;
  const defaultLine = isBorrowed ? `A mod of ${board.name ?? family}.` : params.spec.meaning;
  const levelNotes = new Map(Object.entries(ownBoard?.levels ?? {}));
  const [firstLevel = 'easy'] = Object.keys(board?.levels ?? {});
  return {
    levelNotes,
    firstLevel,
    model,
    board,
    name: ownBoard?.name ?? capitalize(id),
    title: show.title ?? capitalize(id),
    line: ownBoard?.line ?? defaultLine,
    picture: board?.picture,
    accent: board?.accent,
    command: Object.hasOwn(commands, id) ? commands[id] : undefined,
    policies: Object.hasOwn(policies, id) ? policies[id] : undefined,
    startWorker: worker,
  };
}

/** How well a game was won. A score against par cannot be compared with one that had none. */
export interface Win extends Result {
  readonly hasPar: boolean;
}

/** Nothing unless the game has been won. A result against one opponent says nothing of another, so players have none. */
export async function winOf({ board, model }: Page, presenter: Presenter): Promise<Win | undefined> {
  const { finalMetrics } = presenter;
  if (!finalMetrics || model.players.length > 0) return undefined;
  const { count } = presenter.progress;
  const resultAt = (par: number | undefined): Result | undefined => {
    if (board?.result) return board.result(finalMetrics, par);
    return finalMetrics.won === true ? { score: -count, text: countOf(count, 'action') } : undefined;
  };
  // The solver is not set to work for a loss.
  if (!resultAt(undefined)) return undefined;
  const par = board?.par ? await presenter.par?.() : undefined;
  const result = resultAt(par);
  return result && { ...result, hasPar: par !== undefined };
}
