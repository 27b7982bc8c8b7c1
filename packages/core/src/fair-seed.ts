import type { Model } from './contract';

export const MOST_DEALS = 100;

/**
 * The first of `freshSeed`'s seeds that gives a game which the model finds fair. Some parameters give none,
 * so after 100 it takes any.
 */
export function fairSeed<Params>(model: Model<Params>, params: Params, freshSeed: () => string): string {
  for (let deals = 1; ; deals++) {
    const seed = freshSeed();
    if (deals === MOST_DEALS || (model.show.isFair?.(model.create({ seed, params })) ?? true)) return seed;
  }
}
