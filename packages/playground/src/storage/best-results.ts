import type { Model } from '@sims/core';
import type { Result } from '../board';
import { LocalStore } from './local-store';

/** The best result at each level of each game. */
export class BestResults {
  private readonly store = new LocalStore<Result>('best', { score: 'number', text: 'string' });

  at(model: Model, level: string): Result | undefined {
    return this.store.get(keyOf(model, level));
  }

  offer(model: Model, level: string, { score, text }: Result): void {
    if (score > (this.at(model, level)?.score ?? -Infinity))
      this.store.set(keyOf(model, level), { score, text });
  }
}

const keyOf = ({ id, rulesVersion }: Model, level: string): string =>
  JSON.stringify([id, rulesVersion, level]);
