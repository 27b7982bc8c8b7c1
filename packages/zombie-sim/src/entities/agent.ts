import { Entity, SimsError } from '@sims/core';
import { invalidArgument, listOf, quote } from '@sims/core/internal';
import type { Happening } from '../events';
import { OwnCauses } from '../own-causes';
import { cellAfter, xOf, yOf } from '../storage/cell';
import type { Column, Crowd } from '../storage/crowd';
import type { Thing } from '../view';
import type { Sighting, Surroundings, World } from '../world';

/** The names of a mod's columns, from an `Own` such as `{ column: 'fever' }`. */
export type OwnColumn<Own> = Own extends { readonly column: infer Name } ? Name & string : never;

// The 8 directions, anticlockwise from east.
const DX = [1, 1, 0, -1, -1, -1, 0, 1];
const DY = [0, 1, 1, 1, 0, -1, -1, -1];
/** Past the far side of any map. */
const LONGEST_WALK = 0x8000;

/**
 * A human or a zombie. It is a cursor, not a record: `at` points it at one slot of its crowd, and it
 * reads and writes that slot. A few cursors serve an outbreak of any size. `Own` names the `event`,
 * `params` and `column` of a mod.
 */
export abstract class Agent<Own = unknown> extends Entity {
  protected slot = 0;

  constructor(
    protected readonly crowd: Crowd,
    protected readonly world: World<Own>,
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

  /** Its value in one of the mod's columns, which all start at 0. */
  get(column: OwnColumn<Own>): number {
    return this.column(column)[this.slot]!;
  }

  set(column: OwnColumn<Own>, value: number): void {
    this.column(column)[this.slot] = value;
  }

  /**
   * Things of one kind within some steps, the nearest first. While agents move, it sees them where they
   * stood before anyone moved.
   */
  near(thing: Thing, within: number): Sighting[] {
    return surroundingsIn(this.world).near(thing, this.x, this.y, within, this.id);
  }

  /** The first of `near`. */
  nearest(thing: Thing, within: number): Sighting | undefined {
    return surroundingsIn(this.world).nearest(thing, this.x, this.y, within, this.id);
  }

  /** The first part of a timestep. */
  abstract move(): void;

  /** The last part of a timestep, with all of its gains and losses summed. */
  abstract settle(): void;

  protected gain(amount: number): void {
    this.crowd.health[this.slot]! += amount;
  }

  /** If this loss takes the last of its health, and it gains none back in time, it dies of `cause`. */
  protected lose(amount: number, cause?: string): void {
    if (cause !== undefined || this.world.ownCauses !== undefined) this.noteLoss(amount, cause);
    this.crowd.health[this.slot]! -= amount;
  }

  /** Walks a random straight line of up to `range` steps. Gives the steps really walked. */
  protected walk(range: number): number {
    // One draw gives both the direction and the distance.
    const draw = this.world.rng.below(8 * (range + 1));
    return this.stride(DX[draw & 7]!, DY[draw & 7]!, draw >> 3);
  }

  /** Walks `steps` in the direction of the signs of `dx` and `dy`, from `move` or `walk`. Gives the steps really walked. */
  protected go(dx: number, dy: number, steps: number): number {
    if (!(steps >= 0) || Number.isNaN(dx + dy)) {
      const given = [dx, dy, steps].map(quote).join(', ');
      throw invalidArgument(`go takes a direction and 0 steps or more, not (${given}).`);
    }
    if (dx === 0 && dy === 0) return 0;
    return this.stride(Math.sign(dx) | 0, Math.sign(dy) | 0, Math.min(steps, LONGEST_WALK) | 0);
  }

  /** For an agent that has no health left: the cause that was named with the fatal loss, or else the `usual` one. */
  protected causeOfDeath(usual: string): string {
    return this.world.ownCauses?.takeCauseOf(this.id) ?? usual;
  }

  /** NaN is not above 0, so a mod's slip would pass for a death. Asking only then costs the living nothing. */
  protected leave(): void {
    if (Number.isNaN(this.health))
      throw new SimsError(
        'INVALID_MODEL',
        `The health of agent ${this.id} is NaN. Give gain and lose a number.`,
      );
    // The cursor follows, so that what a mod does next cannot reach another agent.
    this.slot = this.crowd.remove(this.slot);
  }

  protected report(happening: Happening): void {
    this.world.events.emit({ ...happening, timestep: this.world.timestep, x: this.x, y: this.y });
  }

  /** Apart from `lose`, which every step calls and which must stay small enough to be inlined. */
  private noteLoss(amount: number, cause: string | undefined): void {
    this.world.ownCauses ??= new OwnCauses();
    this.world.ownCauses.noteLoss(this.id, this.health, amount, cause);
  }

  /** As far as the map and its walls allow. */
  private stride(dx: number, dy: number, wanted: number): number {
    const { params, walls } = this.world;
    const { cell } = this.crowd;
    const from = cell[this.slot]!;
    const x = xOf(from);
    const y = yOf(from);
    let steps = stepsWithin(params.height, y, dy, stepsWithin(params.width, x, dx, wanted));
    if (walls !== undefined) steps = walls.stepsFrom(x, y, dx, dy, steps);
    cell[this.slot] = cellAfter(from, dx, dy, steps);
    return steps;
  }

  private column(name: string): Column {
    const { columns } = this.crowd;
    if (columns[name]) return columns[name];
    const known = listOf(Object.keys(columns)) || 'none';
    const advice = `The mod has ${known}. Declare it in the mod: columns: { ${name}: Int32Array }.`;
    throw new SimsError('INVALID_MODEL', `There is no column ${quote(name)}. ${advice}`);
  }
}

function surroundingsIn({ surroundings }: World): Surroundings {
  if (surroundings) return surroundings;
  throw invalidArgument('This agent is in no outbreak, so it has nothing to look at.');
}

/** How many of `steps` can be walked along one axis without leaving it. */
const stepsWithin = (size: number, from: number, direction: number, steps: number): number => {
  // `-1 * 0` is -0, which is no integer to V8: with `*`, every walk would be worked out in floating point.
  const to = from + Math.imul(direction, steps);
  if (to < 0) return from;
  return to < size ? steps : size - 1 - from;
};
