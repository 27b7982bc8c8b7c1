import { countOf, openSave, startSaved } from '@sims/core/internal';
import { parseSaveFile, requireSaveSize } from '@sims/files/portable';
import { ChangeEmitter } from '../change-emitter';
import { errorText } from '../error-text';
import { levelOf } from '../levels';
import { openSession } from '../open-session';
import { winOf, type Page } from '../page';
import { BusyState } from '../session/busy-state';
import { packActions } from '../session/packed-actions';
import type { Presenter } from '../session/presenter';
import type { Setup } from '../session/setup';
import { Tasks } from '../session/tasks';
import { BestResults } from '../storage/best-results';
import { KeptGames, type KeptGame } from '../storage/kept-games';
import type { AddressBar, HistoryMethod } from './address-bar';
import { linkTo, linkToPacked } from './link';
import { LinkResolver, type Target } from './link-resolver';

export interface OpenRun {
  readonly page: Page;
  readonly presenter: Presenter;
  /** Without the actions. */
  readonly link: string;
  /** As a kept game. */
  readonly id: string;
  /** Differs for each run that is opened. */
  readonly key: number;
  readonly level: string | undefined;
  /** The game of this model that was played before it. */
  readonly previous: KeptGame | undefined;
  readonly origin: Target['origin'];
  readonly many: Target['many'];
  /** Whether the player has been shown a move, in an earlier visit too. */
  readonly wasShown: () => boolean;
}

export interface NavigationState {
  /** `null` is the home page. It is undefined until the first link has opened. */
  readonly run?: OpenRun | null;
  readonly problem?: string;
}

/** Opening is cancelled when another run is asked for meanwhile. */
export type Outcome = 'opened' | 'failed' | 'cancelled';

/** Which run is on show, kept in step with the address. A run that fails to open leaves the current one as it is. */
export class Navigation extends ChangeEmitter {
  state: NavigationState = {};
  readonly busy = new BusyState();
  readonly games = new KeptGames();
  readonly bests = new BestResults();
  private readonly links: LinkResolver;
  private readonly listening = new AbortController();
  /** Each ends a run, and its worker with it. */
  private opening: AbortController | undefined;
  private current: AbortController | undefined;
  private runsOpened = 0;

  constructor(
    readonly pages: readonly Page[],
    private readonly address: AddressBar,
  ) {
    super();
    this.links = new LinkResolver(pages, this.games);
    const followAddress = (): void => {
      if (address.link !== undefined) void this.follow(address.link);
    };
    // Not `hashchange`: a restart's entry has the address of the one before it.
    addEventListener('popstate', followAddress, { signal: this.listening.signal });
    void this.follow(address.link ?? '');
  }

  readonly report = (problem: string | undefined): void => this.setState({ problem });

  async follow(link: string): Promise<void> {
    let target: Target | null | undefined;
    const outcome = await this.openLink(() => {
      target = this.links.resolve(link, this.address.gameId);
      return target;
    });
    if (outcome !== 'failed') return;
    const { problem } = this.state;
    // What was kept may no longer fit the rules, while their author is at work on them.
    if (target?.kept) {
      const retry = await this.openLink(() => this.links.resolveFresh(link));
      if (retry === 'opened') this.report('The game so far no longer fits this model, so it starts again.');
      if (retry !== 'failed') return;
    }
    const { run } = this.state;
    if (run === undefined) {
      await this.openInsteadOf(link);
      this.report(problem);
    } else {
      this.address.write(run?.link ?? '#/', run?.id, 'replaceState');
    }
  }

  start(page: Page, setup: Setup, method: HistoryMethod = 'pushState'): Promise<Outcome> {
    return this.open('This run', method, () => ({ page, setup }));
  }

  resume(game: KeptGame): Promise<Outcome> {
    return this.open('That game', 'pushState', () => this.links.resolveKept(game));
  }

  openFile(file: File): Promise<Outcome> {
    return this.open('This file', 'pushState', async () => {
      requireSaveSize(file.name, file.size);
      const json = parseSaveFile(file.name, new Uint8Array(await file.arrayBuffer()));
      const { model, save } = openSave(json, this.links.models);
      const page = this.links.pageOf(model);
      const setup = { ...save, params: startSaved(model.id, () => model.params.resolve(save.params)) };
      return { page, setup, origin: `Opened ${file.name}, with ${countOf(setup.actions.length, 'action')}.` };
    });
  }

  close(): void {
    for (const controller of [this.listening, this.opening, this.current]) controller?.abort();
  }

  /** A bad first link leaves no run to stay with. Its model's last one comes back, or a new one, or the home page. */
  private async openInsteadOf(link: string): Promise<void> {
    const bareLink = link.replace(/\?.*/s, '');
    const fallbacks = [
      () => this.links.resolve(bareLink),
      () => this.links.resolveFresh(bareLink),
      () => this.links.resolveFresh(''),
    ];
    for (const findTarget of fallbacks) {
      const outcome = await this.openLink(findTarget);
      if (outcome !== 'failed') return;
    }
  }

  private openLink(findTarget: () => Target | null): Promise<Outcome> {
    return this.open('This link', 'replaceState', findTarget);
  }

  /** `subject` begins the message, if it fails. */
  private async open(
    subject: string,
    method: HistoryMethod,
    findTarget: () => Target | null | Promise<Target>,
  ): Promise<Outcome> {
    this.opening?.abort();
    const controller = new AbortController();
    this.opening = controller;
    try {
      const target = await findTarget();
      const run = target ? await this.openRun(target, method, controller.signal) : null;
      controller.signal.throwIfAborted();
      this.current?.abort();
      this.current = controller;
      this.opening = undefined;
      this.setState({ run, problem: undefined });
      return 'opened';
    } catch (error) {
      if (controller.signal.aborted) return 'cancelled';
      controller.abort();
      this.setState({ problem: `${subject} cannot be opened. ${errorText(error)}` });
      return 'failed';
    }
  }

  private async openRun(target: Target, method: HistoryMethod, signal: AbortSignal): Promise<OpenRun> {
    const { page, setup, kept, origin, many } = target;
    const tasks = new Tasks(this.busy, signal);
    const presenter = await tasks.track(openSession(page, setup, tasks));
    signal.throwIfAborted();

    const link = linkTo(page.model, presenter.start);
    const id = this.games.claim(kept, this.address.gameId);
    const level = levelOf(page.model, presenter.start.params);
    const previous = this.playedBefore(target, id, link);
    this.runsOpened++;
    const wasShown = (): boolean => presenter.progress.wasShown || kept?.wasShown === true;
    const run = { page, presenter, link, id, key: this.runsOpened, level, previous, origin, many, wasShown };

    // A restart before the first move leaves nothing to go Back to.
    const last = this.state.run;
    const isSameStart = last?.link === link && last.presenter.progress.count === 0;
    this.address.write(link, id, isSameStart ? 'replaceState' : method);
    this.keepInStorage(run);
    return run;
  }

  /** Stores a game now and after each change, and its result if that is a best. */
  private keepInStorage({ page, presenter, link, id, level, wasShown }: OpenRun): void {
    const { model } = page;
    const keepGame = (): void => {
      const { start, progress } = presenter;
      const isStored = this.games.keep({ id, model: model.id, link, ...progress, wasShown: wasShown() });
      if (!isStored) this.address.write(linkToPacked(model, start, progress), id, 'replaceState');
    };
    const keepResult = (): void => {
      if (level === undefined || wasShown()) return;
      winOf(page, presenter).then(
        (win) => win && this.bests.offer(model, level, win),
        (error: unknown) => this.report(errorText(error)),
      );
    };
    keepGame();
    this.games.dropOldest(model);
    presenter.subscribe(keepGame);
    // Only on a change, so that a win from somebody's link or save does not count.
    presenter.subscribe(keepResult);
  }

  /** The latest game that has anything which the one that opens lacks. */
  private playedBefore({ page, setup }: Target, id: string, link: string): KeptGame | undefined {
    const isContained = (game: KeptGame): boolean =>
      game.link === link && game.actions === packActions(setup.actions.slice(0, game.count));
    return this.games.of(page.model).find((game) => game.id !== id && game.count > 0 && !isContained(game));
  }

  private setState(change: Partial<NavigationState>): void {
    this.state = { ...this.state, ...change };
    this.emitChange();
  }
}
