import type { Milestone } from './events';
import type { Wall, ZombieParams } from './params';
import { Walls } from './storage/walls';
import type { WallView } from './view';
import type { World } from './world';

/** Every beginning and end of a wall or an intervention that a run of full length has, in the order of their events. */
export function milestones({ walls, interventions, timesteps }: ZombieParams): Milestone[] {
  const all: Milestone[] = [];
  for (const [name, wall] of Object.entries(walls)) {
    if (wall.at) all.push({ type: 'wallRose', timestep: wall.at, ...viewOf(name, wall) });
    if (wall.until) all.push({ type: 'wallFell', timestep: wall.until, ...viewOf(name, wall) });
  }
  for (const [name, { at, until, set }] of Object.entries(interventions)) {
    all.push({ type: 'interventionBegan', timestep: Math.max(1, at), name, set });
    if (until) all.push({ type: 'interventionEnded', timestep: until, name });
  }
  return all
    .filter(({ timestep }) => timestep <= timesteps)
    .sort((first, second) => momentOf(first) - momentOf(second));
}

/** Brings walls and interventions into a world and out of it, as their timesteps come. */
export class Timetable {
  private readonly milestones: readonly Milestone[];
  private told = 0;
  /** What has ended goes only when the next timestep begins, so that a picture of its last one has it. */
  private isStale = false;

  constructor(
    private readonly params: ZombieParams,
    private readonly world: World,
  ) {
    this.milestones = Object.freeze(milestones(params));
    this.raiseWalls();
  }

  begin(): void {
    const { timestep } = this.world;
    this.tellUpTo(timestep);
    if (!this.isStale) return;
    this.isStale = false;
    this.raiseWalls();
    // The sort is stable, so at a tie the later in the table is laid last.
    const sets = Object.values(this.params.interventions)
      .filter((intervention) => holds(intervention, timestep))
      .sort((first, second) => first.at - second.at);
    this.world.params = sets.reduce((params, { set }) => Object.freeze({ ...params, ...set }), this.params);
  }

  /** After `begin`, the last timestep that has the same walls and parameters as this one. */
  get steadyUntil(): number {
    const next = this.milestones[this.told];
    return next ? Math.ceil(momentOf(next)) - 1 : Infinity;
  }

  end(): void {
    this.tellUpTo(this.world.timestep + END);
  }

  private tellUpTo(moment: number): void {
    for (; this.told < this.milestones.length; this.told++) {
      const next = this.milestones[this.told]!;
      if (momentOf(next) > moment) return;
      this.isStale = true;
      this.world.events.emit({ ...next });
    }
  }

  private raiseWalls(): void {
    const { walls, width, height } = this.params;
    const standing = Object.entries(walls)
      .filter(([, wall]) => holds(wall, this.world.timestep))
      .map(([name, wall]) => viewOf(name, wall));
    this.world.walls = standing.length > 0 ? new Walls(Object.freeze(standing), width, height) : undefined;
  }
}

/** The end of a timestep lies between its start and that of the next. */
const END = 0.5;

function momentOf({ type, timestep }: Milestone): number {
  return type === 'wallFell' || type === 'interventionEnded' ? timestep + END : timestep;
}

function holds({ at = 0, until = Infinity }: Pick<Wall, 'at' | 'until'>, timestep: number): boolean {
  return at <= timestep && timestep <= until;
}

function viewOf(name: string, { x, y, width, height }: Wall): WallView {
  return Object.freeze({ name, x, y, width, height });
}
