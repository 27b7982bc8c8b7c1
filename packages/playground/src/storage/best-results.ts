import type { Model } from '@sims/core';
import type { Result } from '../board';
import { ChangeEmitter } from '../change-emitter';
import type { Win } from '../page';
import { LocalStore } from './local-store';

/** The best result at each level of each game. Wins against par are kept apart from the others, and go before them. */
export class BestResults extends ChangeEmitter {
  private readonly store = new LocalStore<Result>('best', { score: 'number', text: 'string' });

  at(model: Model, level: string): Result | undefined {
    return this.store.get(keyOf(model, level, true)) ?? this.store.get(keyOf(model, level, false));
  }

  offer(model: Model, level: string, { score, text, hasPar }: Win): void {
    const key = keyOf(model, level, hasPar);
    const best = this.store.get(key);
    if (best && best.score >= score) return;
    this.store.set(key, { score, text });
    this.emitChange();
  }
}

function keyOf({ id, rulesVersion }: Model, level: string, hasPar: boolean): string {
  return JSON.stringify([id, rulesVersion, level, ...(hasPar ? ['par'] : [])]);
}
