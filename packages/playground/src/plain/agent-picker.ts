import type { Scene } from '@sims/core';
import type { AgentRow } from '@sims/core/internal';
import { labelOf } from '../form/label-of';
import { textOf } from './stats-of';

/** Of the agents that share a place. */
const MOST_SHOWN = 8;

/** In shares of a map's width and height, from its bottom left. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** A click or a tap, and how far from it an agent may be. */
export interface Tap {
  readonly at: Spot;
  readonly reach: Spot;
}

/** The agents that a person has picked, as they are now. */
export interface Picked {
  readonly agents: readonly { readonly at: Spot; readonly fields: readonly (readonly [string, string])[] }[];
  /** What to say under them. */
  readonly note: string;
}

/** In the worker: finds the agents at a tap, and follows them by their ids. Without ids, it watches the place. */
export class AgentPicker {
  private tap: Tap | undefined;
  private followed: Set<string> | undefined;

  pick(tap: Tap): void {
    this.tap = tap;
    this.followed = undefined;
  }

  /** `rows` is called only once there has been a tap. */
  picked(scene: Scene, rows: () => Iterable<AgentRow>): Picked {
    if (!this.tap) return { agents: [], note: 'Click or tap an agent to see its fields.' };
    if (this.followed) {
      const found: AgentRow[] = [];
      for (const row of rows()) if (this.followed.has(String(row.id))) found.push(row);
      return shown(scene, found, 'It is gone. Click or tap another agent.');
    }
    const found = nearest(scene, rows(), this.tap);
    if (found.length === 0) this.tap = undefined;
    else if (found.every(({ id }) => id !== undefined && id !== null))
      this.followed = new Set(found.map(({ id }) => String(id)));
    return shown(scene, found, 'No agent is there. Click or tap one to see its fields.');
  }
}

function spotOf({ width, height, continuous }: Scene, { x, y }: AgentRow): Spot {
  const centre = continuous ? 0 : 0.5;
  return { x: (Number(x ?? NaN) + centre) / width, y: (Number(y ?? NaN) + centre) / height };
}

/** All those at the nearest place. Anywhere in an agent's cell is within reach. */
function nearest(scene: Scene, rows: Iterable<AgentRow>, { at, reach }: Tap): AgentRow[] {
  const halfCell = scene.continuous ? 0 : 0.5;
  const reachX = Math.max(reach.x, halfCell / scene.width);
  const reachY = Math.max(reach.y, halfCell / scene.height);
  let found: AgentRow[] = [];
  let least = Infinity;
  for (const row of rows) {
    const { x, y } = spotOf(scene, row);
    if (!(Math.abs(x - at.x) <= reachX && Math.abs(y - at.y) <= reachY)) continue;
    const distance = Math.hypot((x - at.x) / reach.x, (y - at.y) / reach.y);
    if (distance < least) found = [];
    if (distance <= least) found.push(row);
    least = Math.min(least, distance);
  }
  return found;
}

function shown(scene: Scene, rows: readonly AgentRow[], noteOfNone: string): Picked {
  const agents = rows.slice(0, MOST_SHOWN).map((row) => ({
    at: spotOf(scene, row),
    fields: Object.entries(row)
      .filter(([, value]) => value !== undefined && value !== null)
      .map(([name, value]) => [labelOf(name), name === 'id' ? String(value) : textOf(value)] as const),
  }));
  if (rows.length === 0) return { agents, note: noteOfNone };
  const more = rows.length - agents.length;
  return { agents, note: more > 0 ? `And ${textOf(more)} more.` : '' };
}
