import type { Model } from '@sims/core';
import { idIn } from './link';

export type HistoryMethod = 'pushState' | 'replaceState';

/** The page's address. On somebody else's page it is the playground's only while it names one of its models. */
export class AddressBar {
  constructor(
    private readonly models: readonly Model[],
    private readonly ownsPage: boolean,
  ) {}

  /** Nothing while the address is another's. */
  get link(): string | undefined {
    const { hash } = location;
    const namesModel = hash.startsWith('#/') && idIn(hash, this.models) !== undefined;
    return this.ownsPage || namesModel ? hash : undefined;
  }

  /** The id of the kept game that this entry of the browser's history stands for. */
  get gameId(): string | undefined {
    return (history.state as { simsGame?: string } | null)?.simsGame;
  }

  write(link: string, gameId: string | undefined, method: HistoryMethod): void {
    if (this.link === undefined) return;
    const theirs: unknown = history.state;
    const state = typeof theirs === 'object' ? { ...theirs, simsGame: gameId } : theirs;
    try {
      history[method](state, '', new URL(link, location.href));
    } catch {
      // Firefox and Safari refuse many writes in a row. The run goes on, and a later write catches up.
    }
  }
}
