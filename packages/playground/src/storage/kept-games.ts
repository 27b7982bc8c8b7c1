import type { Model } from '@sims/core';
import { freshSeed } from '@sims/files/portable';
import { migrateLink } from '../navigation/migrate-link';
import type { Progress } from '../session/session';
import { LocalStore } from './local-store';

/** Of each model. Games without an action are counted apart, so that they never push a played one out. */
const MOST_KEPT = { played: 20, untouched: 3 };

export interface KeptGame extends Progress {
  /** A restart has the same link, and another id. */
  readonly id: string;
  readonly model: string;
  /** Without the actions. */
  readonly link: string;
  /** Of its last change. */
  readonly time: number;
}

/** The latest games of each model, so that none is lost to a restart, a reload or a closed tab. */
export class KeptGames {
  private readonly store = new LocalStore<KeptGame>('game', {
    id: 'string',
    model: 'string',
    link: 'string',
    actions: 'string',
    count: 'number',
    isOver: 'boolean',
    wasShown: 'boolean',
    time: 'number',
  });

  /** This page's own come first, and then the latest. */
  of({ id }: Model): KeptGame[] {
    const ownRank = (game: KeptGame): number => Number(this.isOwn(game));
    return this.store
      .all()
      .filter(({ model }) => model === id)
      .map((game) => ({ ...game, link: migrateLink(game.link) }))
      .sort((one, other) => ownRank(other) - ownRank(one) || other.time - one.time);
  }

  /** Whether it was played since this page was loaded. */
  isOwn(game: KeptGame): boolean {
    return this.store.isOwn(game.id);
  }

  /** The id for a run that opens. A game from another tab gets a new one, so that two tabs never write over each other. */
  claim(game: KeptGame | undefined, historyGameId: string | undefined): string {
    if (game && (game.id === historyGameId || this.isOwn(game))) return game.id;
    if (game) this.store.release(game.id);
    return freshSeed();
  }

  /** False if the browser refuses to store it. */
  keep(game: Omit<KeptGame, 'time'>): boolean {
    return this.store.set(game.id, { ...game, time: performance.timeOrigin + performance.now() });
  }

  dropOldest(model: Model): void {
    const games = this.of(model).sort((one, other) => other.time - one.time);
    const played = games.filter(({ count }) => count > 0).slice(MOST_KEPT.played);
    const untouched = games.filter(({ count }) => count === 0).slice(MOST_KEPT.untouched);
    for (const { id } of [...played, ...untouched]) this.store.release(id);
  }
}
