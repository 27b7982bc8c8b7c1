import type { Rng } from '@sims/core';

/** A place in a `Space`. An agent that has been placed is one too. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** A direction and a length, such as a velocity. Its methods change it, and give it back. */
export class Vector {
  constructor(
    public x = 0,
    public y = 0,
  ) {}

  /** Of length 1, with every direction as likely. */
  static randomDirection(rng: Rng): Vector {
    for (;;) {
      const vector = new Vector(rng.between(-1, 1), rng.between(-1, 1));
      if (vector.length > 0 && vector.length <= 1) return vector.normalize();
    }
  }

  get length(): number {
    return Math.sqrt(this.x * this.x + this.y * this.y);
  }

  /** Adds `other`, multiplied by `times`. */
  add(other: Point, times = 1): this {
    this.x += other.x * times;
    this.y += other.y * times;
    return this;
  }

  scale(times: number): this {
    this.x *= times;
    this.y *= times;
    return this;
  }

  /** Keeps its direction, and takes the length 1. One of length 0 has no direction, and stays as it is. */
  normalize(): this {
    const { length } = this;
    if (length === 0) return this;
    this.x /= length;
    this.y /= length;
    return this;
  }
}
