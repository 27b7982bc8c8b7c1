import { SimsError, type Model } from '@sims/core';
import { fairSeed, quote } from '@sims/core/internal';
import { freshSeed } from '@sims/files/portable';
import { proxy, type ProxyMarked } from 'comlink';
import type { Board } from '../board';
import { boardFor } from '../board-for';
import type { Start } from '../navigation/link';
import { Engine } from '../plain/engine';
import type { Setup } from '../session';
import { Consultant } from './consultant';

/** What tells one model from another, on any thread. */
export type ModelName = Pick<Model, 'id' | 'rulesVersion'>;

/** All of a playground's slow work. It is in a worker, if the page has one. */
export class Workshop {
  constructor(
    private readonly models: readonly Model[],
    private readonly boards: readonly Board[],
  ) {}

  /** Whether it was given this model, and its board's solver where that is needed. */
  serves(name: ModelName, needsSolver: boolean): boolean {
    const model = this.find(name);
    return model !== undefined && (!needsSolver || boardFor(model, this.boards)?.solver !== undefined);
  }

  fairSeed(name: ModelName, params: unknown): string {
    return fairSeed(this.require(name), params, freshSeed);
  }

  async open(name: ModelName, setup: Setup): Promise<Engine & ProxyMarked> {
    return proxy(await Engine.open(this.require(name), setup));
  }

  consult(name: ModelName, { seed, params, diceChanges }: Start): Consultant & ProxyMarked {
    const model = this.require(name);
    return proxy(new Consultant(model.create({ seed, params, diceChanges }), boardFor(model, this.boards)));
  }

  private find({ id, rulesVersion }: ModelName): Model | undefined {
    return this.models.find((one) => one.id === id && one.rulesVersion === rulesVersion);
  }

  private require(name: ModelName): Model {
    const model = this.find(name);
    if (!model) throw new SimsError('UNKNOWN_MODEL', `The worker was given no model ${quote(name.id)}.`);
    return model;
  }
}
