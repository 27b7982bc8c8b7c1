import type { Model } from '@sims/core';
import { ChangeEmitter } from '../change-emitter';
import { migrateGame, migrateTab } from '../migrate';
import { isOnlyWatched } from '../session/packed-actions';
import { isOvertakenBy, isSupersededBy, STORED_FIELDS, type KeptGame } from './kept-game';
import { Store } from './store';

/** Of each model. They are counted apart, so that one kind never pushes out another. Unfinished games have no limit. */
const MOST_KEPT = { untouched: 3, superseded: 10, endedOrWatched: 20 };

/**
 * The games of all tabs, so that none is lost to a restart, a reload or a closed tab. A tab also has its own in
 * session storage, which no other tab can touch. Subscribers hear when another tab plays, or a game is discarded.
 */
export class KeptGames extends ChangeEmitter {
  private readonly ofBrowser = new Store('localStorage', 'game', STORED_FIELDS);
  private readonly ofTab = new Store('sessionStorage', 'game', STORED_FIELDS);
  /** Written since the page was loaded. */
  private readonly ofPage = new Map<string, KeptGame>();

  constructor(signal: AbortSignal) {
    super();
    addEventListener('storage', () => this.emitChange(), { signal });
    migrateTab(this.ofTab);
  }

  /** Every copy. This tab's come first, and then the latest. */
  of({ id }: Pick<Model, 'id'>): KeptGame[] {
    const own = [...this.ofTab.all(), ...this.ofPage.values()];
    const ownIds = new Set(own.map((game) => game.id));
    const oldestFirst = [...this.ofBrowser.all(), ...own]
      .filter(({ model }) => model === id)
      .sort((one, other) => one.time - other.time);
    const newest = new Map(oldestFirst.map((game) => [game.id, migrateGame(game)]));
    const ownRank = (game: KeptGame): number => Number(ownIds.has(game.id));
    return [...newest.values()].sort((one, other) => ownRank(other) - ownRank(one) || other.time - one.time);
  }

  /** Those that can go on, each once, and the latest first. */
  unfinished(model: Model): KeptGame[] {
    const games = this.of(model);
    return games
      .filter((game) => game.count > 0 && !game.isOver && !isSuperseded(game, games))
      .sort((one, other) => other.time - one.time);
  }

  /** Where a game has gone on since this copy last moved. */
  laterCopyOf(game: KeptGame): KeptGame | undefined {
    return this.of({ id: game.model })
      .filter((other) => isOvertakenBy(game, other))
      .sort((one, other) => other.movedAt - one.movedAt)[0];
  }

  isOfThisTab(game: KeptGame): boolean {
    return this.isOfThisPage(game) || this.ofTab.get(game.id) !== undefined;
  }

  isOfThisPage(game: KeptGame): boolean {
    return this.ofPage.has(game.id);
  }

  /** False if it will not outlast the tab. */
  keep(game: KeptGame): boolean {
    this.ofPage.set(game.id, game);
    // After a reload, the tab's older position would be taken for this one.
    if (!this.ofTab.set(game.id, game)) this.ofTab.delete(game.id);
    return this.ofBrowser.set(game.id, game);
  }

  discard(game: KeptGame): void {
    this.drop(game, this.of({ id: game.model }));
    this.emitChange();
  }

  /** Makes room, among the others of its model, for a game that has opened. */
  dropOldest(current: KeptGame): void {
    const games = this.of({ id: current.model }).sort((one, other) => other.time - one.time);
    const others = games.filter(({ id }) => id !== current.id);
    const room = { ...MOST_KEPT };
    for (const game of games) {
      const kind = limitedKindOf(game, games);
      if (kind === undefined) continue;
      room[kind]--;
      if (room[kind] < 0 && others.includes(game)) this.drop(game, others);
    }
  }

  /** With its earlier copies, which would else be offered in its place. */
  private drop(game: KeptGame, others: readonly KeptGame[]): void {
    for (const { id } of [game, ...others.filter((other) => isSupersededBy(other, game))]) {
      this.ofBrowser.delete(id);
      this.ofTab.delete(id);
      this.ofPage.delete(id);
    }
  }
}

function isSuperseded(game: KeptGame, games: readonly KeptGame[]): boolean {
  return games.some((other) => isSupersededBy(game, other));
}

function limitedKindOf(game: KeptGame, games: readonly KeptGame[]): keyof typeof MOST_KEPT | undefined {
  if (game.count === 0) return 'untouched';
  if (isSuperseded(game, games)) return 'superseded';
  return game.isOver || isOnlyWatched(game.actions) ? 'endedOrWatched' : undefined;
}
