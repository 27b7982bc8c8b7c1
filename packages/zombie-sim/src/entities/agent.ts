import { Entity } from '@sims/core';
import type { Happening } from '../events';
import { cellAt, xOf, yOf } from '../storage/cell';
import type { Crowd } from '../storage/crowd';
import type { World } from '../world';

// The 8 directions, anticlockwise from east.
const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];

/**
 * A human or a zombie. It is a cursor, not a record: `at` points it at one slot of its crowd, and it
 * reads and writes that slot. A few cursors serve an outbreak of any size.
 */
export abstract class Agent extends Entity {
  protected slot = 0;

  constructor(
    protected readonly crowd: Crowd,
    protected readonly world: World,
  ) {
    super();
  }

  at(slot: number): this {
    this.slot = slot;
    return this;
  }

  get id(): number {
    return this.crowd.id[this.slot]!;
  }

  get health(): number {
    return this.crowd.health[this.slot]!;
  }

  get x(): number {
    return xOf(this.crowd.cell[this.slot]!);
  }

  get y(): number {
    return yOf(this.crowd.cell[this.slot]!);
  }

  /** The first part of a timestep. */
  abstract move(): void;

  /** The last part of a timestep, with all of its gains and losses summed. */
  abstract settle(): void;

  protected gain(amount: number): void {
    this.crowd.health[this.slot]! += amount;
  }

  protected lose(amount: number): void {
    this.crowd.health[this.slot]! -= amount;
  }

  /** Walks a straight line of up to `range` steps, as far as the map allows. Gives the steps really walked. */
  protected walk(range: number): number {
    const { rng, params } = this.world;
    const { cell } = this.crowd;
    const from = cell[this.slot]!;
    const x = xOf(from);
    const y = yOf(from);
    // One draw gives both the direction and the distance.
    const draw = rng.below(8 * (range + 1));
    const dx = DX[draw & 7]!;
    const dy = DY[draw & 7]!;
    const steps = stepsWithin(params.height, y, dy, stepsWithin(params.width, x, dx, draw >> 3));
    cell[this.slot] = cellAt(advance(x, dx, steps), advance(y, dy, steps));
    return steps;
  }

  protected report(happening: Happening): void {
    this.world.events.emit({ ...happening, timestep: this.world.timestep, x: this.x, y: this.y });
  }
}

/** `-1 * 0` is -0, which is no integer to V8: with `*`, every walk would be worked out in floating point. */
const advance = (from: number, direction: number, steps: number): number =>
  from + Math.imul(direction, steps);

/** How many of `steps` can be walked along one axis without leaving it. */
const stepsWithin = (size: number, from: number, direction: number, steps: number): number => {
  const to = advance(from, direction, steps);
  if (to < 0) return from;
  return to < size ? steps : size - 1 - from;
};
