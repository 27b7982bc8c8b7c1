import { countOf, openSave, startSaved } from '@sims/core/internal';
import { parseSaveFile, requireSaveSize } from '@sims/files/portable';
import { ChangeEmitter } from '../change-emitter';
import { errorText } from '../error-text';
import { levelOf } from '../levels';
import { mayBeCutShort } from '../migrate';
import { openSession } from '../open-session';
import { winOf, type Page } from '../page';
import { BusyState } from '../session/busy-state';
import { beginsWith } from '../session/packed-actions';
import type { Presenter } from '../session/presenter';
import type { Setup } from '../session/setup';
import { Tasks } from '../session/tasks';
import { BestResults } from '../storage/best-results';
import { GameKeeper } from '../storage/game-keeper';
import type { KeptGame } from '../storage/kept-game';
import { KeptGames } from '../storage/kept-games';
import type { AddressBar, HistoryMethod } from './address-bar';
import { linkTo, withPlayed } from './link';
import { LinkResolver, type Target } from './link-resolver';

export interface OpenRun {
  readonly page: Page;
  readonly presenter: Presenter;
  /** Without the actions. */
  readonly link: string;
  readonly keeper: GameKeeper;
  /** Differs for each run that is opened. */
  readonly key: number;
  readonly level: string | undefined;
  /** The game of this model that was played before it. */
  readonly previous: KeptGame | undefined;
  readonly origin: Target['origin'];
  readonly many: Target['many'];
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
  private readonly listening = new AbortController();
  readonly games = new KeptGames(this.listening.signal);
  readonly bests = new BestResults();
  private readonly links: LinkResolver;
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
    if (outcome === 'opened' && target && mayBeCutShort(link))
      this.report('This link has no seed, so it may have been cut short. Here is another run.');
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
      this.writeAddress(run, 'replaceState');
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
    const policies = setup.policies ?? this.policiesAt(page);
    const tasks = new Tasks(this.busy, signal);
    const presenter = await tasks.track(openSession(page, { ...setup, policies }, tasks));
    signal.throwIfAborted();

    const link = linkTo(page.model, presenter.start);
    const opened = { model: page.model.id, link, ...presenter.progress };
    const previous = this.playedBefore(page, opened);
    const keeper = new GameKeeper(this.games, opened, kept, signal);
    const level = levelOf(page.model, presenter.start.params);
    this.runsOpened++;
    const run = { page, presenter, link, keeper, key: this.runsOpened, level, previous, origin, many };

    // A restart before the first move leaves nothing to go Back to.
    const last = this.state.run;
    const isSameStart = last?.link === link && last.presenter.progress.count === 0;
    this.writeAddress(run, isSameStart ? 'replaceState' : method);
    presenter.subscribe(() => this.keepGame(run));
    // Only on a change, so that a win from somebody's link or save does not count.
    presenter.subscribe(() => void this.keepResult(run));
    return run;
  }

  /** A restart, another level and a save are played by those who play now. */
  private policiesAt(page: Page): Setup['policies'] {
    const { run } = this.state;
    return run?.page === page ? run.presenter.start.policies : page.policies;
  }

  private keepGame(run: OpenRun): void {
    const { keeper, presenter } = run;
    const wasStored = keeper.isStored;
    keeper.keep(presenter.progress);
    if (!wasStored || !keeper.isStored) this.writeAddress(run, 'replaceState');
  }

  private async keepResult({ page, presenter, level, keeper }: OpenRun): Promise<void> {
    if (level === undefined || keeper.game.wasShown) return;
    try {
      const win = await winOf(page, presenter);
      if (win) this.bests.offer(page.model, level, win);
    } catch (error) {
      this.report(errorText(error));
    }
  }

  /** The address holds the actions too, while the browser will not store them. */
  private writeAddress(run: OpenRun | null, method: HistoryMethod): void {
    if (!run) return this.address.write('#/', undefined, method);
    const { game, isStored } = run.keeper;
    this.address.write(isStored ? run.link : withPlayed(run.link, game), game.id, method);
  }

  /** The latest game that has anything which the one that opens lacks. */
  private playedBefore({ model }: Page, opened: Pick<KeptGame, 'link' | 'actions'>): KeptGame | undefined {
    const isContained = (game: KeptGame): boolean =>
      game.link === opened.link && beginsWith(opened.actions, game.actions);
    return this.games.of(model).find((game) => game.count > 0 && !isContained(game));
  }

  private setState(change: Partial<NavigationState>): void {
    this.state = { ...this.state, ...change };
    this.emitChange();
  }
}
