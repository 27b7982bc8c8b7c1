import type { Agent } from './agent';
import { Vector } from './vector';

type Value = string | number | boolean | null | undefined;

/** An agent's `id`, `x` and `y`, and its own fields that are not objects. A `Vector` gives two: `speedX`, `speedY`. */
export type Row<Member> = Member extends unknown
  ? { readonly id: number; readonly x: number; readonly y: number } & {
      readonly [
        Name in Exclude<keyof Member, keyof Agent> as Member[Name] extends Value ? Name : never
      ]: Member[Name];
    } & {
      readonly [
        Name in keyof Member & string as Member[Name] extends Vector ? `${Name}${'X' | 'Y'}` : never
      ]: number;
    }
  : never;

/** Places, as two lists. */
export interface Places {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

/** A map and its agents at one time, as plain data. A model's view can be one, or hold one. */
export interface Snapshot<Member = Agent> {
  readonly width: number;
  readonly height: number;
  /** Whether places are points, and not cells. */
  readonly continuous?: boolean;
  /** A network's: where each link begins and ends. */
  readonly links?: { readonly from: Places; readonly to: Places };
  /** In the order of their ids. They suit `show.agents` as they are. */
  readonly agents: readonly Row<Member>[];
}

export function rowOf<Member extends Agent>(agent: Member): Row<Member> & { readonly id: number } {
  const row: Record<string, unknown> = { id: agent.id, x: agent.x, y: agent.y };
  for (const name of Object.keys(agent)) {
    const value = agent[name as keyof Member];
    if (value instanceof Vector) {
      row[`${name}X`] = value.x;
      row[`${name}Y`] = value.y;
    } else if (value === null || (typeof value !== 'object' && typeof value !== 'function')) {
      row[name] = value;
    }
  }
  return row as Row<Member> & { readonly id: number };
}
