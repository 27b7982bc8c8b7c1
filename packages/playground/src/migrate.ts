// All that knows how earlier releases wrote links and kept games.
import { countPacked } from './session/packed-actions';
import type { KeptGame, StoredGame } from './storage/kept-game';
import { itemsIn, type Store } from './storage/store';

/**
 * Gives a link of version 1 the seal of version 2, and puts the seal first. Version 1 is in old links and
 * kept games, and is what people write by hand. What `linkTo` once wrote becomes the very text that it writes now.
 */
export function migrateLink(link: string): string {
  const start = link.indexOf('?') + 1;
  const path = link.slice(0, start);
  const query = link.slice(start);
  if (start === 0 || query === '') return link;
  if (new URLSearchParams(query).has('link'))
    return path + query.replace(/^(rules=\d+)&link=2&/, 'link=2&$1&');
  // Version 1 encoded a last full stop, which a chat program would have left out of the link.
  return `${path}link=2&${query.replace(/%2E$/, '.')}&end`;
}

/** Links once began with `rules`, so one that has nothing else may be whole, or may have lost its seal. */
export function mayBeCutShort(link: string): boolean {
  return /^[^?]*\?(rules=\d+&?)?$/.test(link);
}

/** Release 1.1 kept one copy of each game, and one time. */
export function migrateGame(game: StoredGame): KeptGame {
  return { original: game.id, movedAt: game.time, ...game, link: migrateLink(game.link) };
}

/**
 * Release 1.0 kept, in a tab's session storage, the actions under each link and the last link under each model.
 * This moves them into `games`. They have no time, and the last only comes after the others.
 */
export function migrateTab(games: Store<StoredGame>): void {
  const items = itemsIn('sessionStorage');
  for (const [key, actions] of items) {
    const [, link, model] = /^sims (#\/(\w+)\?.*)$/s.exec(key) ?? [];
    if (link === undefined || model === undefined) continue;
    const time = items.get(`sims ${model}`) === link ? 1 : 0;
    const count = countPacked(actions);
    const game = { id: link, model, link, actions, count, isOver: false, wasShown: false, time };
    if (games.set(game.id, game)) sessionStorage.removeItem(key);
  }
}
