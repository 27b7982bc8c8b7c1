import { modelForSave, Observable, type Model, type Save } from '@sims/core';
import { freshSeed, parseSaveFile, requireSaveSize } from '@sims/files/portable';
import { faultText } from '../fault-text';
import type { Page } from '../page';
import type { Session, Setup } from '../session';
import type { Address, HistoryMethod } from './address';
import { linkTo, parseLink, pathOf, type Start } from './link';
import { actionsSoFar, keepProgress, lastLink } from './progress';

export interface OpenRun {
  readonly page: Page;
  readonly session: Session;
  readonly start: Start;
  /** Without the actions. */
  readonly link: string;
  /** Differs for each run that is opened. */
  readonly number: number;
}

export interface NavigationState {
  /** `null` is the home page, and nothing is before the first link has opened. */
  readonly run?: OpenRun | null;
  readonly isOpening: boolean;
  readonly problem?: string;
}

interface Target {
  readonly page: Page;
  readonly setup: Setup;
}

/** A run is overtaken when another is asked for before it has opened. */
type Outcome = 'opened' | 'failed' | 'overtaken';

/** Which run is on show, kept in step with the address. A run that fails to open leaves the current one as it is. */
export class Navigation {
  state: NavigationState = { isOpening: false };
  private readonly models: readonly Model[];
  private readonly changes = new Observable<{ type: 'changed' }>();
  private readonly closing = new AbortController();
  private opening: AbortController | undefined;
  private opened = 0;

  constructor(
    readonly pages: readonly Page[],
    private readonly address: Address,
  ) {
    this.models = pages.map(({ model }) => model);
    addEventListener(
      'hashchange',
      () => address.link !== undefined && void this.follow(address.link),
      this.closing,
    );
    void this.follow(address.link ?? '');
  }

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  readonly report = (problem: string | undefined): void => this.set({ problem });

  async follow(link: string): Promise<void> {
    const attempt = (find: () => Target | null): Promise<Outcome> =>
      this.show('This link', 'replaceState', find);
    if ((await attempt(() => this.targetOf(link, true))) !== 'failed') return;
    const { run, problem } = this.state;
    // What the tab has kept may no longer fit the rules, while their author is at work on them.
    const afresh = await attempt(() => this.targetOf(link, false));
    if (afresh === 'opened') this.report('The game so far no longer fits this model, so it starts again.');
    if (afresh !== 'failed') return;
    if (run !== undefined) {
      this.address.write(run?.link ?? '#/', 'replaceState');
      return;
    }
    // A first link that is bad leaves no run to stay with, so its model's last one comes back, or a new one, or the home page.
    const bare = link.replace(/\?.*/s, '');
    for (const find of [
      () => this.targetOf(bare, true),
      () => this.targetOf(bare, false),
      () => this.targetOf('', false),
    ])
      if ((await attempt(find)) !== 'failed') break;
    this.report(problem);
  }

  start(page: Page, setup: Setup): Promise<Outcome> {
    return this.show('This run', 'pushState', () => ({ page, setup }));
  }

  openFile(file: File): Promise<Outcome> {
    return this.show('This file', 'pushState', async () => {
      requireSaveSize(file.name, file.size);
      const json = parseSaveFile(file.name, new Uint8Array(await file.arrayBuffer()));
      return { page: this.pageOf(modelForSave(json, this.models)), setup: json as Save };
    });
  }

  close(): void {
    this.closing.abort();
    this.opening?.abort();
    this.state.run?.session.close?.();
  }

  private async show(
    source: string,
    method: HistoryMethod,
    find: () => Target | null | Promise<Target>,
  ): Promise<Outcome> {
    this.opening?.abort();
    const { signal } = (this.opening = new AbortController());
    this.set({ isOpening: true });
    try {
      const target = await find();
      const session = await target?.page.open(target.setup, signal);
      if (signal.aborted) session?.close?.();
      signal.throwIfAborted();
      this.opening = undefined;
      this.state.run?.session.close?.();
      const run = target && session ? this.adopt(target, session, method) : null;
      this.set({ run, isOpening: false, problem: undefined });
      return 'opened';
    } catch (error) {
      if (signal.aborted) return 'overtaken';
      this.set({ isOpening: false, problem: `${source} cannot be opened. ${faultText(error)}` });
      return 'failed';
    }
  }

  private adopt({ page, setup }: Target, session: Session, method: HistoryMethod): OpenRun {
    const { model } = page;
    const start = { seed: session.seed, params: session.params, diceChanges: setup.diceChanges };
    const link = linkTo(model, start);
    this.address.write(link, link === this.state.run?.link ? 'replaceState' : method);
    const keep = (): void => {
      if (!keepProgress(model, link, session))
        this.address.write(linkTo(model, start, session.history), 'replaceState');
    };
    keep();
    session.subscribe(keep);
    return { page, session, start, link, number: ++this.opened };
  }

  /** `goesOn` takes up the game that this tab has kept, where the link leaves that open. */
  private targetOf(hash: string, goesOn: boolean): Target | null {
    const link = parseLink(hash, this.models);
    if (!link) return this.models.length === 1 ? this.targetOf(pathOf(this.models[0]!), goesOn) : null;
    const last = goesOn && link.isBare && lastLink(link.model);
    if (last) return this.targetOf(last, goesOn);
    const { model, seed = freshSeed(), params, diceChanges } = link;
    const start = { seed, params, diceChanges };
    const actions = link.actions ?? (goesOn ? actionsSoFar(model, start) : []);
    return { page: this.pageOf(model), setup: { ...start, actions } };
  }

  private pageOf(model: Model): Page {
    return this.pages[this.models.indexOf(model)]!;
  }

  private set(change: Partial<NavigationState>): void {
    this.state = { ...this.state, ...change };
    this.changes.emit({ type: 'changed' });
  }
}
