import { freshSeed } from '@sims/files/portable';
import { ChangeEmitter } from '../change-emitter';
import type { Progress } from '../session/session';
import type { KeptGame } from './kept-game';
import type { KeptGames } from './kept-games';

/** In milliseconds. It keeps two changes in their order, where the clock has not moved between them. */
const LEAST_TIME = 0.001;

/** Keeps the game on show. Subscribers hear when `isStored` or `laterCopy` changes. */
export class GameKeeper extends ChangeEmitter {
  game: KeptGame;
  /** False while the browser refuses to store it. */
  isStored = true;
  /** Where the game has gone on without this page. */
  laterCopy: KeptGame | undefined;

  /** `kept` is the game that it goes on with. It follows the other tabs until `signal`. */
  constructor(
    private readonly games: KeptGames,
    opened: Pick<KeptGame, 'model' | 'link'> & Progress,
    kept: KeptGame | undefined,
    signal: AbortSignal,
  ) {
    super();
    const id = kept && games.isOfThisPage(kept) ? kept.id : freshSeed();
    const time = timeAfter(kept?.time ?? 0);
    const { original = id, movedAt = time, wasShown = false } = kept ?? {};
    this.game = { ...opened, id, original, wasShown, time, movedAt };
    this.isStored = games.keep(this.game);
    games.dropOldest(this.game);
    this.lookForLaterCopy();
    const unsubscribe = games.subscribe(() => this.lookForLaterCopy());
    signal.addEventListener('abort', unsubscribe);
  }

  keep(progress: Progress): void {
    const before = this.game;
    const hasMoved = progress.actions !== before.actions;
    const time = timeAfter(before.time);
    const wasShown = before.wasShown || progress.wasShown;
    this.game = { ...before, ...progress, wasShown, time, movedAt: hasMoved ? time : before.movedAt };
    this.setState(this.games.keep(this.game), hasMoved ? undefined : this.laterCopy);
  }

  private lookForLaterCopy(): void {
    this.setState(this.isStored, this.games.laterCopyOf(this.game));
  }

  private setState(isStored: boolean, laterCopy: KeptGame | undefined): void {
    if (isStored === this.isStored && laterCopy === this.laterCopy) return;
    this.isStored = isStored;
    this.laterCopy = laterCopy;
    this.emitChange();
  }
}

function timeAfter(earlier: number): number {
  return Math.max(Date.now(), earlier + LEAST_TIME);
}
