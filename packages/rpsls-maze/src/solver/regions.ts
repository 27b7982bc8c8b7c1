import { cellIndex } from '@sims/core/internal';
import { addressAt, beside, stepsToCentre, waysFrom } from '../address';
import type { WorkLimit } from './work-limit';

/** Making a region costs about as much as this many steps of summing chances. */
const WORK_A_REGION = 150;

/** A duel that can be fought next, by the number of the physicist's kind, and what winning it leads to. */
export interface Option {
  readonly kind: number;
  readonly next: Region;
}

/** The cleared cells, as far as they matter. They are free to cross, so where the hero stands among them does not. */
export interface Region {
  readonly cleared: readonly number[];
  /** Steps from the nearest of them to the centre. At 1, the game is as good as won. */
  readonly steps: number;
  /** Duels still allowed that bring the centre no nearer. */
  readonly detours: number;
  /** A bit for each kind that could be fought, only for its health, beside cells that have been forgotten. */
  readonly kindsBehind: number;
  options?: readonly Option[];
  /** Chances of winning, by the hero's health. */
  readonly chances: Map<number, number>;
}

/**
 * All the regions of one maze, made as they are needed. What makes the odds quick is forgetting:
 * with no detour left only the nearest cells matter, and with one, only those a step behind them and the
 * kinds that stand beside the others. So most routes fall together.
 */
export class Regions {
  private readonly known = new Map<string, Region>();
  private readonly steps: number[];
  private readonly neighbors: number[][];

  /** `kinds` has the number of the physicist in each cell, and `kindsWithGain` a bit for each kind that gives health. */
  constructor(
    size: number,
    private readonly kinds: readonly number[],
    private readonly kindsWithGain: number,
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

  /** `cleared` must be whole out to `knownSteps` from the centre; `kindsBehind` stands for what lies beyond. */
  get(cleared: readonly number[], detours: number, kindsBehind = 0, knownSteps = Infinity): Region {
    this.limit.spend(WORK_A_REGION);
    const steps = this.stepsFrom(cleared);
    if (detours === 1) {
      for (const cell of this.frontier(cleared)) {
        if (this.steps[cell]! > steps && this.steps[cell]! <= knownSteps)
          kindsBehind |= (1 << this.kinds[cell]!) & this.kindsWithGain;
      }
    }
    const kept = cleared
      .filter((cell) => detours > 1 || this.steps[cell]! <= steps + detours)
      .sort((a, b) => a - b);
    const key = String.fromCharCode(detours, kindsBehind, kindsBehind >> 16, ...kept);
    const known = this.known.get(key);
    if (known) return known;
    const region = { cleared: kept, steps, detours, kindsBehind, chances: new Map<number, number>() };
    this.known.set(key, region);
    return region;
  }

  optionsOf(region: Region): readonly Option[] {
    region.options ??= this.findOptions(region);
    return region.options;
  }

  private findOptions({ cleared, steps, detours, kindsBehind }: Region): Option[] {
    const options: Option[] = [];
    const add = (kind: number, next: Region): void => {
      if (!options.some((option) => option.kind === kind && option.next === next))
        options.push({ kind, next });
    };
    for (const cell of this.frontier(cleared)) {
      const behind = this.steps[cell]! - steps;
      if (behind < 0) add(this.kinds[cell]!, this.get([...cleared, cell], detours, kindsBehind, steps));
      else if (detours > 1 || behind < detours)
        add(this.kinds[cell]!, this.get([...cleared, cell], detours - 1));
    }
    for (let kind = 0; kindsBehind >> kind !== 0; kind++) {
      if (kindsBehind & (1 << kind)) add(kind, this.get(cleared, 0));
    }
    return options;
  }
}
