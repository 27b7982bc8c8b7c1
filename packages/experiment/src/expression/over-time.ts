// The functions that look over a whole run. Each keeps a few numbers, however long the run is.
import type { Value } from '../plan/values';

/** `past` is any step after the last, at which a run stands still. */
export type Phase = 'running' | 'ended' | 'past';

export interface Step {
  /** From 0. */
  readonly number: number;
  /** Whether later changes are measured from it. */
  readonly isObserved: boolean;
}

type Cell = Value | undefined;

/** Follows one call of a function through one run. */
export interface Tracker {
  note(step: Step, operands: readonly Cell[]): void;
  value(phase: Phase): Cell;
}

/** A step at which a value is text or empty is passed over. */
function numberOf(cell: Cell): number | undefined {
  return cell === undefined || typeof cell === 'string' ? undefined : Number(cell);
}

class Extreme implements Tracker {
  private best: { value: number; step: number } | undefined;

  /** `sign` is 1 for the highest value, and -1 for the lowest. */
  constructor(
    private readonly sign: number,
    private readonly part: 'value' | 'step',
  ) {}

  note(step: Step, [cell]: readonly Cell[]): void {
    const value = numberOf(cell);
    if (value === undefined) return;
    if (!this.best || this.sign * value > this.sign * this.best.value)
      this.best = { value, step: step.number };
  }

  value(): Cell {
    return this.best?.[this.part];
  }
}

class Mean implements Tracker {
  private sum = 0;
  private count = 0;

  note(_: Step, [cell]: readonly Cell[]): void {
    const value = numberOf(cell);
    if (value === undefined) return;
    this.sum += value;
    this.count++;
  }

  value(): Cell {
    return this.count > 0 ? this.sum / this.count : undefined;
  }
}

class FirstStep implements Tracker {
  private first: number | undefined;

  note(step: Step, [holds]: readonly Cell[]): void {
    if (holds) this.first ??= step.number;
  }

  value(): Cell {
    return this.first;
  }
}

/** The wanted step may change as the run goes, as in `at(x, stepOfPeak(y))`. */
class At implements Tracker {
  private wanted: number | undefined;
  private kept: { step: number; cell: Cell } | undefined;
  private latest: Cell;

  note(step: Step, [cell, wanted]: readonly Cell[]): void {
    this.wanted = numberOf(wanted);
    this.latest = cell;
    if (this.wanted === step.number) this.kept = { step: step.number, cell };
    if (this.wanted === undefined || this.wanted > step.number || this.wanted === this.kept?.step) return;
    throw new Error(
      `at was asked for step ${this.wanted} at step ${step.number}. It needs a whole step, which is known by the time that the run is there.`,
    );
  }

  value(phase: Phase): Cell {
    if (this.wanted === undefined) return undefined;
    if (this.wanted === this.kept?.step) return this.kept.cell;
    return phase === 'running' ? undefined : this.latest;
  }
}

class Change implements Tracker {
  private observed: number | undefined;
  private latest: number | undefined;
  private rise: number | undefined;

  note(step: Step, [cell]: readonly Cell[]): void {
    const { observed } = this;
    this.latest = numberOf(cell);
    this.rise = this.latest === undefined || observed === undefined ? undefined : this.latest - observed;
    if (step.isObserved) this.observed = this.latest;
  }

  value(phase: Phase): Cell {
    return phase === 'past' && this.latest !== undefined ? 0 : this.rise;
  }
}

/** Each starts a tracker. `at` takes two values, and the others one. */
export const OVER_TIME: Readonly<Record<string, () => Tracker>> = {
  peak: () => new Extreme(1, 'value'),
  lowest: () => new Extreme(-1, 'value'),
  mean: () => new Mean(),
  stepOfPeak: () => new Extreme(1, 'step'),
  firstStep: () => new FirstStep(),
  at: () => new At(),
  change: () => new Change(),
};
