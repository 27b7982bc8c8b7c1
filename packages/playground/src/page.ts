import { capitalize, type Model } from '@sims/core';
import type { Board } from './board';
import { BoardSession } from './board-session';
import type { PlaygroundOptions } from './mount-playground';
import { PlainSession } from './plain/session';
import type { Session, Setup } from './session';

/** One model in a playground. */
export interface Page extends Pick<Board, 'picture' | 'accent'> {
  readonly model: Model;
  /** In the navigation bar. */
  readonly name: string;
  readonly title: string;
  readonly line: string;
  /** The words that play it in a terminal. */
  readonly command: readonly string[] | undefined;
  /** Throws or rejects, with the reason, if the setup is not a run of this model. */
  open(setup: Setup, signal: AbortSignal): Session | Promise<Session>;
}

export function pageOf(model: Model, { boards = [], commands = {}, worker }: PlaygroundOptions): Page {
  const { id, family, show, params } = model;
  const board = boards.find((one) => one.family === id) ?? boards.find((one) => one.family === family);
  const own = board?.family === id ? board : undefined;
  const stage = board?.stage?.bind(board);
  return {
    model,
    name: own?.name ?? capitalize(id),
    title: show.title ?? capitalize(id),
    line: own?.line ?? (board && !own ? `A mod of ${board.name ?? family}.` : params.spec.meaning),
    picture: board?.picture,
    accent: board?.accent,
    command: Object.hasOwn(commands, id) ? commands[id] : undefined,
    open: (setup, signal) =>
      stage ? new BoardSession(model, setup, stage) : PlainSession.open(model, setup, worker?.(), signal),
  };
}
