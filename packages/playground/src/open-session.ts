import { freshSeed } from '@sims/files/portable';
import { lazy } from './lazy';
import { levelOf } from './levels';
import type { Page } from './page';
import { PlainPresenter } from './plain/plain-presenter';
import { BoardPresenter } from './session/board-presenter';
import type { Presenter } from './session/presenter';
import { Session } from './session/session';
import type { Setup } from './session/setup';
import type { Tasks } from './session/tasks';
import { keyOf, startBackend } from './worker/start-backend';

/** Rejects, with the reason, if the setup is not a run of the page's model. The session lasts until `tasks.signal`. */
export async function openSession(page: Page, setup: Setup, tasks: Tasks): Promise<Presenter> {
  const { model, board } = page;
  const key = keyOf(page);
  // Most of a game on a board needs no worker.
  const getBackend = lazy(() => startBackend(page, tasks.signal));

  const chooseSeed = async (): Promise<string> => {
    const mustBeFair = 'isFair' in model.show && levelOf(model, setup.params) !== undefined;
    if (!mustBeFair) return freshSeed();
    const backend = await getBackend();
    return backend.fairSeed(key, setup.params);
  };
  const { params, diceChanges, policies, actions, moves, fingerprint } = setup;
  const played = { actions, moves, fingerprint };
  const start = { seed: setup.seed ?? (await chooseSeed()), params, diceChanges, policies };

  const stage = board?.stage?.bind(board);
  if (!stage) {
    const backend = await getBackend();
    return PlainPresenter.open(model, await backend.openPlain(key, start, played), tasks);
  }

  const getSolver = lazy(async () => {
    const backend = await getBackend();
    return backend.openSolver(key, start);
  });
  return tasks.runBlocking(() => {
    const session = new Session(model, start);
    const presenter = new BoardPresenter(session, { stage, getSolver, tasks });
    session.restore(played);
    return presenter;
  });
}
