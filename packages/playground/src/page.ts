import type { Model } from '@sims/core';
import { capitalize, countOf } from '@sims/core/internal';
import { freshSeed } from '@sims/files/portable';
import type { Remote } from 'comlink';
import type { Board, Result } from './board';
import { boardFor } from './board-for';
import { BoardSession, type Means } from './board-session';
import type { Watch } from './effort';
import { levelOf } from './levels';
import type { PlaygroundOptions } from './options';
import { PlainSession } from './plain/session';
import type { Session, Setup } from './session';
import { connect } from './worker/connect';
import type { Workshop } from './worker/workshop';

/** One model in a playground. */
export interface Page extends Pick<Board, 'picture' | 'accent'> {
  readonly model: Model;
  /** In the navigation bar. */
  readonly name: string;
  readonly title: string;
  readonly line: string;
  /** The words that play it in a terminal. */
  readonly command: readonly string[] | undefined;
  /**
   * Rejects, with the reason, if the setup is not a run of this model. Without a seed it chooses one, which
   * for a level is a fair one. The run lasts until `signal`.
   */
  open(setup: Order, signal: AbortSignal, watch: Watch): Promise<Session>;
  /** Of a game that has been won. */
  resultOf(session: Session): Result | undefined;
}

/** A setup that may leave its seed to the page. */
export type Order = Omit<Setup, 'seed'> & { readonly seed?: string };

export function pageOf(model: Model, { boards = [], commands = {}, worker }: PlaygroundOptions): Page {
  const { id, rulesVersion, family, show, params } = model;
  const board = boardFor(model, boards);
  const own = board?.family === id ? board : undefined;
  const draw = board?.stage?.bind(board);

  // A board can do without a worker, so one that was not given its model or its solver is passed over.
  const hire = async (signal: AbortSignal): Promise<Workshop | Remote<Workshop>> => {
    const remote = worker && (await connect(worker, signal));
    if (remote && (!draw || (await remote.serves({ id, rulesVersion }, board?.solver !== undefined))))
      return remote;
    return new (await import('./worker/workshop')).Workshop([model], boards);
  };

  return {
    model,
    name: own?.name ?? capitalize(id),
    title: show.title ?? capitalize(id),
    line: own?.line ?? (board && !own ? `A mod of ${board.name ?? family}.` : params.spec.meaning),
    picture: board?.picture,
    accent: board?.accent,
    command: Object.hasOwn(commands, id) ? commands[id] : undefined,

    async open(order, signal, watch) {
      const name = { id, rulesVersion };
      let hired: ReturnType<typeof hire> | undefined;
      const workshop = (): ReturnType<typeof hire> => (hired ??= hire(signal));
      const chooseSeed = async (): Promise<string> =>
        'isFair' in show && levelOf(model, order.params)
          ? (await workshop()).fairSeed(name, order.params)
          : freshSeed();
      const setup = { ...order, seed: order.seed ?? (await chooseSeed()) };
      if (!draw) return PlainSession.open(model, await (await workshop()).open(name, setup), watch);
      const consult: Means['consult'] = async () => (await workshop()).consult(name, setup);
      return watch.holding(() => new BoardSession(model, setup, { draw, watch, consult }));
    },

    resultOf({ ending, history: { length } }) {
      if (ending && board?.result) return board.result(ending);
      return ending?.won === true ? { score: -length, text: countOf(length, 'action') } : undefined;
    },
  };
}
