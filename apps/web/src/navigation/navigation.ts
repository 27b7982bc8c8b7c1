import { messageOf, modelForSave, Observable, type Save } from '@sims/core';
import { freshSeed, parseSaveFile, requireSaveSize } from '@sims/terminal/portable';
import type { Page, Session, Setup, Start } from '../page';
import { PAGES } from '../pages';
import { linkTo, parseLink, type Link } from './link';
import { actionsSoFar, keepProgress, lastLink } from './progress';

const MODELS = PAGES.map(({ model }) => model);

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

type Target = { readonly page: Page; readonly setup: Setup } | null;

/** Which run is on show, kept in step with the address. A run that fails to open leaves the current one as it is. */
export class Navigation {
  state: NavigationState = { isOpening: false };
  private readonly changes = new Observable<{ type: 'changed' }>();
  private opening: AbortController | undefined;
  private opened = 0;

  readonly subscribe = (changed: () => void): (() => void) => this.changes.on('changed', changed);

  async followAddress(): Promise<void> {
    const { hash } = location;
    if (await this.show('This link', 'replaceState', () => targetOf(parseLink(hash, MODELS)))) return;
    // A first link that is bad leaves no run to stay with, so its model's last one comes back, or the home page.
    const { run, problem, isOpening } = this.state;
    if (isOpening) return;
    if (run === undefined) {
      const bare = (): Target => targetOf(parseLink(hash.replace(/\?.*/s, ''), MODELS));
      if (!(await this.show('This link', 'replaceState', bare)))
        await this.show('', 'replaceState', () => null);
      this.set({ problem });
    } else history.replaceState(null, '', run?.link ?? '#/');
  }

  start(page: Page, setup: Setup): Promise<boolean> {
    return this.show('This run', 'pushState', () => ({ page, setup }));
  }

  openFile(file: File): Promise<boolean> {
    return this.show('This file', 'pushState', async () => {
      requireSaveSize(file.name, file.size);
      const json = parseSaveFile(file.name, new Uint8Array(await file.arrayBuffer()));
      return { page: pageOf(modelForSave(json, MODELS)), setup: json as Save };
    });
  }

  dismissProblem(): void {
    this.set({ problem: undefined });
  }

  private async show(
    source: string,
    method: 'pushState' | 'replaceState',
    find: () => Target | Promise<Target>,
  ): Promise<boolean> {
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
      return true;
    } catch (error) {
      if (!signal.aborted)
        this.set({ isOpening: false, problem: `${source} cannot be opened. ${messageOf(error)}` });
      return false;
    }
  }

  private adopt(
    { page, setup }: NonNullable<Target>,
    session: Session,
    method: 'pushState' | 'replaceState',
  ): OpenRun {
    const { model } = page;
    const start = { seed: session.seed, params: session.params, diceChanges: setup.diceChanges };
    const link = linkTo(model, start);
    history[link === this.state.run?.link ? 'replaceState' : method](null, '', link);
    const keep = (): void => {
      if (keepProgress(model, link, session)) return;
      history.replaceState(null, '', linkTo(model, start, session.history));
    };
    keep();
    session.subscribe(keep);
    return { page, session, start, link, number: ++this.opened };
  }

  private set(change: Partial<NavigationState>): void {
    this.state = { ...this.state, ...change };
    this.changes.emit({ type: 'changed' });
  }
}

function targetOf(link: Link | undefined): Target {
  if (!link) return null;
  const last = link.isBare && lastLink(link.model);
  if (last) return targetOf(parseLink(last, MODELS));
  const { model, seed = freshSeed(), params, diceChanges } = link;
  const start = { seed, params, diceChanges };
  return { page: pageOf(model), setup: { ...start, actions: link.actions ?? actionsSoFar(model, start) } };
}

function pageOf(model: Page['model']): Page {
  return PAGES.find((page) => page.model === model)!;
}
