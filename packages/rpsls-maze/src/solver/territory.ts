import { cellIndex } from '@sims/core/internal';
import { addressAt, beside, stepsToCentre, waysFrom } from '../address';
import type { WorkLimit } from './work-limit';

/** Making a territory costs about as much as this many steps of summing chances. */
const WORK_A_TERRITORY = 150;

/** A duel that can be fought next, by the number of the physicist's kind, and what winning it leads to. */
export interface Option {
  readonly kind: number;
  readonly next: Territory;
}

/** The cleared cells, as far as they matter. They are free to cross, so where the hero stands among them does not. */
export interface Territory {
  readonly cleared: readonly number[];
  /** Steps from the nearest of them to the centre. At 1, the game is as good as won. */
  readonly steps: number;
  /** Duels still allowed that bring the centre no nearer. */
  readonly detours: number;
  /** A bit for each kind that could be fought, only for its health, beside cells that have been forgotten. */
  readonly prey: number;
  options?: readonly Option[];
  /** Chances of winning, by the hero's health. */
  readonly chances: Map<number, number>;
}

/**
 * All the territories of one maze, made as they are needed. What makes the odds quick is forgetting:
 * with no detour left only the nearest cells matter, and with one, only those a step behind them and the
 * kinds that stand beside the others. So most routes fall together.
 */
export class Territories {
  private readonly known = new Map<string, Territory>();
  private readonly steps: number[];
  private readonly neighbors: number[][];

  /** `kinds` has the number of the physicist in each cell, and `nourishing` a bit for each kind that gives health. */
  constructor(
    size: number,
    private readonly kinds: readonly number[],
    private readonly nourishing: number,
    private readonly limit: WorkLimit,
  ) {
    const addresses = kinds.map((_, cell) => addressAt(cell, size));
    this.steps = addresses.map((address) => stepsToCentre(address, size));
    this.neighbors = addresses.map((address) =>
      waysFrom(address, size).map((way) => cellIndex(beside(address, way), size)),
    );
  }

  stepsFrom(cleared: readonly number[]): number {
    return cleared.reduce((least, cell) => Math.min(least, this.steps[cell]!), Infinity);
  }

  /** The cells beside the cleared ones. */
  frontier(cleared: readonly number[]): number[] {
    const cells: number[] = [];
    for (const cell of cleared) {
      for (const other of this.neighbors[cell]!)
        if (!cleared.includes(other) && !cells.includes(other)) cells.push(other);
    }
    return cells;
  }

  /** `cleared` must be whole out to `knownSteps` from the centre; `prey` stands for what lies beyond. */
  get(cleared: readonly number[], detours: number, prey = 0, knownSteps = Infinity): Territory {
    this.limit.spend(WORK_A_TERRITORY);
    const steps = this.stepsFrom(cleared);
    if (detours === 1) {
      for (const cell of this.frontier(cleared)) {
        if (this.steps[cell]! > steps && this.steps[cell]! <= knownSteps)
          prey |= (1 << this.kinds[cell]!) & this.nourishing;
      }
    }
    const kept = cleared
      .filter((cell) => detours > 1 || this.steps[cell]! <= steps + detours)
      .sort((a, b) => a - b);
    const key = String.fromCharCode(detours, prey, prey >> 16, ...kept);
    let territory = this.known.get(key);
    if (!territory)
      this.known.set(key, (territory = { cleared: kept, steps, detours, prey, chances: new Map() }));
    return territory;
  }

  optionsOf(territory: Territory): readonly Option[] {
    if (territory.options) return territory.options;
    const { cleared, steps, detours, prey } = territory;
    const options: Option[] = [];
    const add = (kind: number, next: Territory): void => {
      if (!options.some((option) => option.kind === kind && option.next === next))
        options.push({ kind, next });
    };
    for (const cell of this.frontier(cleared)) {
      const behind = this.steps[cell]! - steps;
      if (behind < 0) add(this.kinds[cell]!, this.get([...cleared, cell], detours, prey, steps));
      else if (detours > 1 || behind < detours)
        add(this.kinds[cell]!, this.get([...cleared, cell], detours - 1));
    }
    for (let kind = 0; prey >> kind; kind++) if (prey & (1 << kind)) add(kind, this.get(cleared, 0));
    return (territory.options = options);
  }
}
