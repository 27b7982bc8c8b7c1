import type { Model } from '@sims/core';
import { levelsOf } from '../levels';
import type { KeptGame, KeptGames } from '../memory/kept-games';
import type { Order, Page } from '../page';
import { linkTo, parseLink, pathOf, unpackActions, type Link } from './link';

/** A run to put on show. */
export interface Target {
  readonly page: Page;
  readonly order: Order;
  /** The game that it goes on with. */
  readonly kept?: KeptGame;
  readonly origin?: string;
}

/** The level at which a newcomer begins, where a game has it. */
const FIRST_LEVEL = 'easy';

/** Finds the run that a link stands for. `null` is the home page. */
export class Targets {
  readonly models: readonly Model[];

  constructor(
    private readonly pages: readonly Page[],
    private readonly games: KeptGames,
  ) {
    this.models = pages.map(({ model }) => model);
  }

  /** What the link itself says. */
  afresh(hash: string): Target | null {
    const link = this.read(hash);
    if (!link) return null;
    const { model, isBare, seed, diceChanges, actions = [] } = link;
    const level = isBare ? levelsOf(model).find(({ name }) => name === FIRST_LEVEL) : undefined;
    return {
      page: this.pageOf(model),
      order: { seed, params: (level ?? link).params, diceChanges, actions },
    };
  }

  /** A kept game, where the link leaves that open. `idOfEntry` is the one that the browser's history names. */
  goingOn(hash: string, idOfEntry?: string): Target | null {
    const link = this.read(hash);
    if (!link) return null;
    const { model, isBare, seed } = link;
    const start = seed === undefined ? undefined : linkTo(model, { ...link, seed });
    const games = this.games.of(model).filter((game) => isBare || game.link === start);
    const named = isBare ? undefined : games.find(({ id }) => id === idOfEntry);
    if (named) return this.kept(named);
    const [latest] = link.actions ? [] : games;
    if (!latest) return this.afresh(hash);
    const target = this.kept(latest);
    // Nobody comes back for last week's ending, or to wait unasked while a heavy run is replayed.
    const isUnwanted = latest.isOver || model.show.isHeavy?.(target.order.params);
    return isUnwanted && !this.games.isOwn(latest) ? this.afresh(hash) : target;
  }

  kept(game: KeptGame): Target {
    const { page, order } = this.afresh(game.link)!;
    return { page, order: { ...order, actions: unpackActions(game.actions) }, kept: game };
  }

  pageOf(model: Model): Page {
    return this.pages[this.models.indexOf(model)]!;
  }

  /** A lone model has no home page. */
  private read(hash: string): Link | undefined {
    const { models } = this;
    return (
      parseLink(hash, models) ?? (models.length === 1 ? parseLink(pathOf(models[0]!), models) : undefined)
    );
  }
}
