import type { Model } from '@sims/core';
import type { Result } from '../board';
import { ChangeEmitter } from '../change-emitter';
import type { Win } from '../page';
import { Store } from './store';

/** The best result at each level of each game. Wins against par are kept apart from the others, and go before them. */
export class BestResults extends ChangeEmitter {
  private readonly store = new Store<Result>('localStorage', 'best', { score: 'number', text: 'string' });
  /** Those that the browser would not store. */
  private readonly unstored = new Map<string, Result>();

  at(model: Model, level: string): Result | undefined {
    return this.get(keyOf(model, level, true)) ?? this.get(keyOf(model, level, false));
  }

  offer(model: Model, level: string, { score, text, hasPar }: Win): void {
    const key = keyOf(model, level, hasPar);
    const best = this.get(key);
    if (best && best.score >= score) return;
    if (this.store.set(key, { score, text })) this.unstored.delete(key);
    else this.unstored.set(key, { score, text });
    this.emitChange();
  }

  private get(key: string): Result | undefined {
    const stored = this.store.get(key);
    const unstored = this.unstored.get(key);
    return unstored && unstored.score > (stored?.score ?? -Infinity) ? unstored : stored;
  }
}

function keyOf({ id, rulesVersion }: Model, level: string, hasPar: boolean): string {
  return JSON.stringify([id, rulesVersion, level, ...(hasPar ? ['par'] : [])]);
}
