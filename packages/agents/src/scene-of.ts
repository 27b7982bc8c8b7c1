import type { Scene } from '@sims/core';
import { invalidArgument, listOf, quote, type AgentRow, type MarkerShape } from '@sims/core/internal';
import type { Snapshot } from './snapshot';

/** How one kind of agent is drawn. */
export interface Look {
  /** A CSS colour. */
  readonly color: string;
  /** Default: a circle, or an arrow if the scene has a `heading`. */
  readonly shape?: MarkerShape;
  /** Default 1. */
  readonly size?: number;
}

/** What a picture shows, besides the map. */
export interface SceneOptions extends Pick<Scene, 'title' | 'subtitle' | 'raster' | 'areas'> {
  /** By the kinds' names, which make the legend. Earlier kinds are drawn over later ones. */
  readonly looks: Readonly<Record<string, Look>>;
  /** The field that holds an agent's kind, such as `state`. With only one look, it can be left out. */
  readonly by?: string;
  /** The field that holds the `Vector` along which an agent points. */
  readonly heading?: string;
}

const LINK_COLOR = '#b0b0b0';

/** A picture of a snapshot, for `show.scene`. For a `Layer` under the agents, give its snapshot as `raster.values`. */
export function sceneOf(snapshot: Snapshot, { looks, by, heading, ...rest }: SceneOptions): Scene {
  const { width, height, continuous = false, links, agents } = snapshot;
  const kinds = sortIntoKinds(agents, Object.keys(looks), by);
  const layers = Object.entries(looks).map(([label, look]) => {
    const { color, shape = heading === undefined ? 'circle' : 'arrow', size = 1 } = look;
    const rows = kinds.get(label)!;
    const layer = { label, color, shape, size, x: columnOf(rows, 'x'), y: columnOf(rows, 'y') };
    if (heading === undefined) return layer;
    if (rows.some((row) => !(`${heading}X` in row)))
      throw invalidArgument(
        `The scene's heading is ${quote(heading)}, but an agent has no Vector of that name.`,
      );
    return { ...layer, heading: { x: columnOf(rows, `${heading}X`), y: columnOf(rows, `${heading}Y`) } };
  });
  const scene = { ...rest, width, height, continuous, layers };
  return links ? { ...scene, axes: false, edges: [{ label: 'links', color: LINK_COLOR, ...links }] } : scene;
}

function sortIntoKinds(rows: readonly AgentRow[], names: string[], by?: string): Map<string, AgentRow[]> {
  if (by === undefined && names.length > 1)
    throw invalidArgument("A scene with several looks needs by: the field that holds an agent's kind.");
  const kinds = new Map<string, AgentRow[]>(names.map((name) => [name, []]));
  for (const row of rows) {
    const name = by === undefined ? names[0] : row[by];
    const kind = kinds.get(String(name));
    if (!kind)
      throw invalidArgument(
        `An agent's ${by ?? 'kind'} is ${quote(name)}, and the scene has looks only for ${listOf(names) || 'none'}.`,
      );
    kind.push(row);
  }
  return kinds;
}

function columnOf(rows: readonly AgentRow[], name: string): number[] {
  return rows.map((row) => Number(row[name]));
}
