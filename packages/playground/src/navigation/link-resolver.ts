import type { Model } from '@sims/core';
import { levelsOf } from '../levels';
import { migrateLink } from '../migrate';
import type { Page } from '../page';
import type { Setup } from '../session/setup';
import type { KeptGame } from '../storage/kept-game';
import type { KeptGames } from '../storage/kept-games';
import { isPlayedBy, linkTo, parseLink, pathOf, withPlayed, type Link } from './link';

/** A run to open. */
export interface Target {
  readonly page: Page;
  readonly setup: Setup;
  /** The game that it goes on with. */
  readonly kept?: KeptGame;
  /** Where it came from, if the player should be told. */
  readonly origin?: string;
  readonly many?: Link['many'];
}

/** Finds the run that a link stands for. `null` is the home page. */
export class LinkResolver {
  readonly models: readonly Model[];

  constructor(
    private readonly pages: readonly Page[],
    private readonly games: KeptGames,
  ) {
    this.models = pages.map(({ model }) => model);
  }

  /** A kept game, where the link leaves that open. `historyGameId` is the one that the browser's history names. */
  resolve(hash: string, historyGameId?: string): Target | null {
    const link = this.parse(hash);
    if (!link) return null;
    if (link.many !== undefined) return this.targetOf(link);
    const games = this.gamesAt(link, hash);
    const named = games.find(({ id }) => id === historyGameId);
    // Where storage has failed, the address holds the actions, and may be ahead of what is stored.
    const isCurrent = named && (!link.actions || this.games.isOfThisTab(named));
    if (isCurrent && !link.isBare) return this.resolveKept(named);
    const [latest] = games;
    if (!latest || link.actions) return this.targetOf(link);
    const target = this.resolveKept(latest);
    if (this.games.isOfThisTab(latest)) return target;
    // Nobody comes back for last week's ending, or to wait unasked while a heavy run is replayed.
    const isUnwanted = latest.isOver || link.model.show.isHeavy?.(target.setup.params);
    return isUnwanted ? this.targetOf(link) : target;
  }

  /** What the link itself says, whatever is kept. */
  resolveFresh(hash: string): Target | null {
    const link = this.parse(hash);
    return link ? this.targetOf(link) : null;
  }

  resolveKept(game: KeptGame): Target {
    return { ...this.resolveFresh(withPlayed(game.link, game))!, kept: game };
  }

  pageOf(model: Model): Page {
    return this.pages[this.models.indexOf(model)]!;
  }

  /** The kept games that start as a link says. A bare link fits all of its model's. */
  private gamesAt(link: Link, hash: string): KeptGame[] {
    const { model, isBare, seed } = link;
    const games = this.games.of(model);
    const { policies } = this.pageOf(model);
    // Whoever has just named an opponent has not come for a game against another.
    if (isBare && policies)
      return games.filter((game) => this.games.isOfThisTab(game) || isPlayedBy(game.link, model, policies));
    if (isBare) return games;
    if (seed === undefined) return [];
    // A link of an earlier version of the rules is no longer the one that would be written for its run.
    const starts = [linkTo(model, { ...link, seed }), migrateLink(hash)];
    return games.filter((game) => starts.includes(game.link));
  }

  private targetOf({ model, isBare, params, actions = [], many, ...rest }: Link): Target {
    const page = this.pageOf(model);
    const level = isBare ? levelsOf(model).find(({ name }) => name === page.firstLevel) : undefined;
    return {
      page,
      setup: { ...rest, params: level?.params ?? params, actions },
      many,
    };
  }

  /** A lone model has no home page. */
  private parse(hash: string): Link | undefined {
    const { models } = this;
    const link = parseLink(hash, models);
    return !link && models.length === 1 ? parseLink(pathOf(models[0]!), models) : link;
  }
}
