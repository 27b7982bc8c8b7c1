import { SimsError, type Model } from '@sims/core';
import { fairSeed, invalidArgument, quote, summaryOf, type Played } from '@sims/core/internal';
import { freshSeed } from '@sims/files/portable';
import { proxy, type ProxyMarked } from 'comlink';
import type { Board, Solver } from '../board';
import { boardFor } from '../board-for';
import { PlainBackend } from '../plain/plain-backend';
import type { OpenSolver } from '../session/board-presenter';
import { Session } from '../session/session';
import type { Start } from '../session/setup';
import type { SweepBackend } from '../what-if/sweep-backend';

/** What tells one model from another, on any thread. */
export type ModelKey = Pick<Model, 'id' | 'rulesVersion'>;

/** All of a playground's slow work. It is in a worker, if the page has one, and the page calls it through Comlink. */
export class Backend {
  constructor(
    private readonly models: readonly Model[],
    private readonly boards: readonly Board[],
  ) {}

  /** Whether it was given this model, and its board's solver where that is needed. */
  supports(key: ModelKey, { needsSolver }: { readonly needsSolver: boolean }): boolean {
    const model = this.find(key);
    if (!model) return false;
    return !needsSolver || boardFor(model, this.boards)?.solver !== undefined;
  }

  fairSeed(key: ModelKey, params: unknown): string {
    return fairSeed(this.require(key), params, freshSeed);
  }

  async openPlain(key: ModelKey, start: Start, played: Played): Promise<PlainBackend & ProxyMarked> {
    const session = new Session(this.require(key), start);
    return proxy(await PlainBackend.open(session, played));
  }

  /** A board's solver, on a twin of the session that the page shows. */
  openSolver(key: ModelKey, start: Start): OpenSolver & ProxyMarked {
    const model = this.require(key);
    const twin = new Session(model, start);
    const board = boardFor(model, this.boards);
    const solver: Solver = {
      summary: () => summaryOf(twin.game),
      par: () => board?.par?.(twin.game),
      ...board?.solver?.(twin.game),
    };
    return proxy<OpenSolver>({
      answer(history, question) {
        if (!Object.hasOwn(solver, question))
          throw invalidArgument(`The board's solver has no answer to ${quote(question)}.`);
        twin.goTo(history);
        return solver[question]!();
      },
    });
  }

  /** Its code is loaded only by a page that uses Run many. */
  async openSweeps(key: ModelKey): Promise<SweepBackend & ProxyMarked> {
    const sweeps = await import('../what-if/sweep-backend');
    return proxy(new sweeps.SweepBackend(this.require(key)));
  }

  private find({ id, rulesVersion }: ModelKey): Model | undefined {
    return this.models.find((one) => one.id === id && one.rulesVersion === rulesVersion);
  }

  private require(key: ModelKey): Model {
    const model = this.find(key);
    if (!model) throw new SimsError('UNKNOWN_MODEL', `The worker was given no model ${quote(key.id)}.`);
    return model;
  }
}
