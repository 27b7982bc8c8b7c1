import type { Model } from '@sims/core';
import { idIn } from './link';

export type HistoryMethod = 'pushState' | 'replaceState';

/** The page's address. On somebody else's page it is the playground's only while it names one of its models. */
export class Address {
  constructor(
    private readonly models: readonly Model[],
    private readonly ownsPage: boolean,
  ) {}

  /** Nothing while the address is another's. */
  get link(): string | undefined {
    const { hash } = location;
    return this.ownsPage || (hash.startsWith('#/') && idIn(hash, this.models)) ? hash : undefined;
  }

  write(link: string, method: HistoryMethod): void {
    if (this.link !== undefined) history[method](history.state, '', new URL(link, location.href));
  }
}
