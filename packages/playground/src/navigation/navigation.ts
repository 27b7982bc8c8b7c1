import { Observable, type Model, type Save } from '@sims/core';
import { countOf, modelForSave } from '@sims/core/internal';
import { parseSaveFile, requireSaveSize } from '@sims/files/portable';
import { Effort } from '../effort';
import { faultText } from '../fault-text';
import { levelOf } from '../levels';
import { BestResults } from '../memory/best-results';
import { KeptGames, type KeptGame } from '../memory/kept-games';
import type { Order, Page } from '../page';
import type { Session } from '../session';
import type { Address, HistoryMethod } from './address';
import { linkTo, packActions, type Start } from './link';
import { Targets, type Target } from './targets';

export interface OpenRun {
  readonly page: Page;
  readonly session: Session;
  readonly start: Start;
  /** Without the actions. */
  readonly link: string;
  /** As a kept game. */
  readonly id: string;
  /** Differs for each run that is opened. */
  readonly number: number;
  readonly level: string | undefined;
  /** The game of this model that was played before it. */
  readonly previous: KeptGame | undefined;
  /** Where it came from, if the player should be told. */
  readonly origin: string | undefined;
}

export interface NavigationState {
  /** `null` is the home page, and nothing is before the first link has opened. */
  readonly run?: OpenRun | null;
  readonly problem?: string;
}

/** A run is overtaken when another is asked for before it has opened. */
export type Outcome = 'opened' | 'failed' | 'overtaken';

/** Which run is on show, kept in step with the address. A run that fails to open leaves the current one as it is. */
export class Navigation {
  state: NavigationState = {};
  readonly effort = new Effort();
  readonly games = new KeptGames();
  readonly bests = new BestResults();
  private readonly targets: Targets;
  private readonly changes = new Observable<{ type: 'changed' }>();
  private readonly closing = new AbortController();
  /** Each ends a run, and its worker with it. */
  private opening: AbortController | undefined;
  private onShow: AbortController | undefined;
  private opened = 0;

  constructor(
    readonly pages: readonly Page[],
    private readonly address: Address,
  ) {
    this.targets = new Targets(pages, this.games);
    // Not `hashchange`: a restart's entry has the address of the one before it.
    addEventListener(
      'popstate',
      () => address.link !== undefined && void this.follow(address.link),
      this.closing,
    );
    void this.follow(address.link ?? '');
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  readonly report = (problem: string | undefined): void => this.set({ problem });

  async follow(link: string): Promise<void> {
    const { targets, address } = this;
    const attempt = (find: () => Target | null): Promise<Outcome> =>
      this.show('This link', 'replaceState', find);
    let target: Target | null | undefined;
    if ((await attempt(() => (target = targets.goingOn(link, address.game)))) !== 'failed') return;
    const { run, problem } = this.state;
    // What was kept may no longer fit the rules, while their author is at work on them.
    const afresh = target?.kept ? await attempt(() => targets.afresh(link)) : 'failed';
    if (afresh === 'opened') this.report('The game so far no longer fits this model, so it starts again.');
    if (afresh !== 'failed') return;
    if (run !== undefined) {
      address.write(run?.link ?? '#/', run?.id, 'replaceState');
      return;
    }
    // A first link that is bad leaves no run to stay with, so its model's last one comes back, or a new one, or the home page.
    const bare = link.replace(/\?.*/s, '');
    for (const find of [() => targets.goingOn(bare), () => targets.afresh(bare), () => targets.afresh('')])
      if ((await attempt(find)) !== 'failed') break;
    this.report(problem);
  }

  start(page: Page, order: Order): Promise<Outcome> {
    return this.show('This run', 'pushState', () => ({ page, order }));
  }

  resume(game: KeptGame): Promise<Outcome> {
    return this.show('That game', 'pushState', () => this.targets.kept(game));
  }

  openFile(file: File): Promise<Outcome> {
    return this.show('This file', 'pushState', async () => {
      requireSaveSize(file.name, file.size);
      const json = parseSaveFile(file.name, new Uint8Array(await file.arrayBuffer()));
      const page = this.targets.pageOf(modelForSave(json, this.targets.models));
      const order = json as Save;
      return { page, order, origin: `Opened ${file.name}, with ${countOf(order.actions.length, 'action')}.` };
    });
  }

  close(): void {
    for (const controller of [this.closing, this.opening, this.onShow]) controller?.abort();
  }

  private async show(
    source: string,
    method: HistoryMethod,
    find: () => Target | null | Promise<Target>,
  ): Promise<Outcome> {
    this.opening?.abort();
    const life = (this.opening = new AbortController());
    const { signal } = life;
    const watch = this.effort.until(signal);
    try {
      const target = await find();
      const session = target && (await watch.awaiting(target.page.open(target.order, signal, watch)));
      signal.throwIfAborted();
      const run = target && session && this.adopt(target, session, method);
      this.onShow?.abort();
      [this.onShow, this.opening] = [life, undefined];
      this.set({ run, problem: undefined });
      return 'opened';
    } catch (error) {
      if (signal.aborted) return 'overtaken';
      life.abort();
      this.set({ problem: `${source} cannot be opened. ${faultText(error)}` });
      return 'failed';
    }
  }

  private adopt({ page, order, kept, origin }: Target, session: Session, method: HistoryMethod): OpenRun {
    const { address, games } = this;
    const { model } = page;
    const start = { seed: session.seed, params: session.params, diceChanges: order.diceChanges };
    const link = linkTo(model, start);
    const id = games.claim(kept, address.game);
    const level = levelOf(model, session.params);
    const previous = this.playedBefore(model, id, link, session);
    const wasShown = (): boolean => session.wasShown || kept?.wasShown === true;

    const left = this.state.run;
    const isNothingLeft = left?.link === link && left.session.history.length === 0;
    address.write(link, id, isNothingLeft ? 'replaceState' : method);

    const keep = (): void => {
      const { history, ending } = session;
      const progress = {
        actions: packActions(history),
        count: history.length,
        isOver: ending !== undefined,
        wasShown: wasShown(),
      };
      if (!games.keep({ id, model: model.id, link, ...progress }))
        address.write(linkTo(model, start, history), id, 'replaceState');
    };
    keep();
    games.dropOldest(model);
    session.subscribe(keep);
    // Only on a change, so that a win from somebody's link or save does not count.
    session.subscribe(() => {
      const result = level !== undefined && !wasShown() && page.resultOf(session);
      if (result) this.bests.offer(model, level, result);
    });
    return { page, session, start, link, id, level, previous, origin, number: ++this.opened };
  }

  /** The latest game that has anything which the one that opens lacks. */
  private playedBefore(model: Model, id: string, link: string, { history }: Session): KeptGame | undefined {
    const isContained = (game: KeptGame): boolean =>
      game.link === link && game.actions === packActions(history.slice(0, game.count));
    return this.games.of(model).find((game) => game.id !== id && game.count > 0 && !isContained(game));
  }

  private set(change: Partial<NavigationState>): void {
    this.state = { ...this.state, ...change };
    this.changes.emit({ type: 'changed' });
  }
}
