import type { Address } from '@sims/core';
import { cellIndex, constant } from '@sims/core/internal';
import { Home } from './entities/home';
import type { Monster } from './entities/monster';
import { Neighborhood } from './entities/neighborhood';
import type { GameContext } from './entities/turn';
import { createMonster, type HalloweenKinds } from './kinds';
import type { DrawnMonster } from './spawner';
import { homeViewOf, type HomeView } from './view';

/** A home as the set-up drew it. */
export interface DrawnHome {
  readonly address: Address;
  readonly residents: readonly DrawnMonster[];
}

/**
 * A game's neighbourhood, which builds each home when it is first asked for. A fork or an undo copies only
 * the homes that have been built, so it costs as little among ten thousand homes as among nine.
 */
export class LazyNeighborhood extends Neighborhood {
  /** Forks share it. */
  private readonly start: { readonly homes: readonly DrawnHome[]; readonly views: readonly HomeView[] };

  /** `homes` go row by row. */
  constructor(
    rows: number,
    columns: number,
    homes: readonly DrawnHome[],
    private readonly kinds: HalloweenKinds,
    private readonly context: GameContext,
  ) {
    super(rows, columns);
    const views = homes.map((home) => homeViewOf(home.address, this.residentsOf(home)));
    this.start = constant({ homes, views });
  }

  override homeAt(address: Address): Home | undefined {
    if (!this.contains(address)) return undefined;
    const index = cellIndex(address, this.columns);
    if (!this.grid.has(index)) {
      const drawn = this.start.homes[index]!;
      this.add(new Home(drawn.address, this.residentsOf(drawn), this.context));
    }
    return this.grid.get(index);
  }

  /** The others are still as the set-up drew them. */
  get built(): Home[] {
    return [...this.grid].sort(([one], [other]) => one - other).map(([, home]) => home);
  }

  /** Every home, row by row. It builds none. */
  view(): HomeView[] {
    const views = this.start.views.slice();
    for (const [index, home] of this.grid) views[index] = home.view();
    return views;
  }

  private residentsOf({ residents }: DrawnHome): Monster[] {
    return residents.map(({ key, setup }) => createMonster(this.kinds, key, setup));
  }
}
