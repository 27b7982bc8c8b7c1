import type { Model } from '@sims/core';
import { capitalize, countOf } from '@sims/core/internal';
import type { Board, Result } from './board';
import { boardFor } from './board-for';
import type { PlaygroundOptions } from './options';
import type { Presenter } from './session/presenter';

/** The page of one model, with what the playground's options say about it. */
export interface Page extends Pick<Board, 'picture' | 'accent'> {
  readonly model: Model;
  readonly board: Board | undefined;
  /** In the navigation bar. */
  readonly name: string;
  readonly title: string;
  /** On its card on the home page. */
  readonly line: string;
  /** The words that play it in a terminal. */
  readonly command: readonly string[] | undefined;
  readonly startWorker: PlaygroundOptions['worker'];
}

export function pageOf(model: Model, { boards = [], commands = {}, worker }: PlaygroundOptions): Page {
  const { id, family, show, params } = model;
  const board = boardFor(model, boards);
  const isBorrowed = board !== undefined && board.family !== id;
  const ownBoard = isBorrowed ? undefined : board;
  const defaultLine = isBorrowed ? `A mod of ${board.name ?? family}.` : params.spec.meaning;
  return {
    model,
    board,
    name: ownBoard?.name ?? capitalize(id),
    title: show.title ?? capitalize(id),
    line: ownBoard?.line ?? defaultLine,
    picture: board?.picture,
    accent: board?.accent,
    command: Object.hasOwn(commands, id) ? commands[id] : undefined,
    startWorker: worker,
  };
}

/** Nothing unless the game has been won. */
export function resultOf({ board }: Page, { finalMetrics, progress }: Presenter): Result | undefined {
  if (!finalMetrics) return undefined;
  if (board?.result) return board.result(finalMetrics);
  if (finalMetrics.won !== true) return undefined;
  return { score: -progress.count, text: countOf(progress.count, 'action') };
}
