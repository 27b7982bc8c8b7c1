import { Rng } from '@sims/core';
import { numbersOnly } from '@sims/core/internal';

/** Where each node is drawn. */
export interface Layout {
  readonly x: Float64Array;
  readonly y: Float64Array;
}

type Links = readonly (readonly number[])[];

/** The side of the square in which a network is drawn. */
export const LAYOUT_SIZE = 100;
const BORDER = 2;

/** Each node keeps its distance from this many others, besides its neighbours. So the time is linear. */
const MOST_PIVOTS = 100;
const ROUNDS = 30;
/** What a round's pull is of the one before. */
const COOLING = 0.72;
/** A larger network has fewer pivots, down to a few, since its picture is too dense to gain from them. */
const MOST_PAIRS = 200_000;
const FEWEST_PIVOTS = 3;
const UNREACHED = -1;

/**
 * Places the nodes so that their distances on the page are like those along the links. Pair by pair, it moves a node
 * towards its right distance from another, less far in each round. The same links always give the same picture.
 * A save's fingerprint covers the places in a view, so they must stay the same in every release.
 */
export function layOut(links: Links): Layout {
  const rng = new Rng('layout');
  const nodes = [...links.keys()];
  const layout = {
    x: Float64Array.from(nodes, () => rng.float()),
    y: Float64Array.from(nodes, () => rng.float()),
  };
  const pivotCount = Math.max(FEWEST_PIVOTS, Math.min(MOST_PIVOTS, Math.floor(MOST_PAIRS / nodes.length)));
  const pivots = rng.shuffled(nodes).slice(0, pivotCount);
  const rulers = pivots.map((pivot) => ({ pivot, distances: distancesFrom(pivot, links) }));
  const longest = Math.max(
    ...rulers.map(({ distances }) => distances.reduce((most, one) => Math.max(most, one))),
  );
  // A pivot stands for the nodes that are none.
  const nodesPerPivot = nodes.length / pivots.length;

  let pull = longest * longest;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { pivot, distances } of rng.shuffled(rulers)) {
      for (const node of nodes) {
        const distance = distances[node]!;
        if (distance > 1)
          nudge(layout, node, pivot, distance, (pull * nodesPerPivot) / (distance * distance));
      }
    }
    for (const node of nodes) for (const other of links[node]!) nudge(layout, node, other, 1, pull);
    pull *= COOLING;
  }
  return { x: numbersOnly(fitted(layout.x)), y: numbersOnly(fitted(layout.y)) };
}

/** In links. A node that cannot be reached counts as one further than the furthest. */
function distancesFrom(start: number, links: Links): Int32Array {
  const distances = new Int32Array(links.length).fill(UNREACHED);
  distances[start] = 0;
  const queue = [start];
  for (const node of queue) {
    for (const other of links[node]!) {
      if (distances[other] !== UNREACHED) continue;
      distances[other] = distances[node]! + 1;
      queue.push(other);
    }
  }
  const beyond = Math.max(distances[queue.at(-1)!]!, 1) + 1;
  return distances.map((distance) => (distance === UNREACHED ? beyond : distance));
}

/** Moves `node` a share of the way to where it would be at that distance from `other`, and half the way at most. */
function nudge({ x, y }: Layout, node: number, other: number, distance: number, share: number): void {
  const dx = x[node]! - x[other]!;
  const dy = y[node]! - y[other]!;
  const length = Math.sqrt(dx * dx + dy * dy);
  if (length === 0) return;
  const stretch = ((distance / length - 1) * Math.min(share, 1)) / 2;
  x[node]! += dx * stretch;
  y[node]! += dy * stretch;
}

function fitted(values: Float64Array): Float64Array {
  const least = values.reduce((low, value) => Math.min(low, value));
  const span = values.reduce((high, value) => Math.max(high, value)) - least;
  if (span === 0) return values.fill(LAYOUT_SIZE / 2);
  return values.map((value) => BORDER + ((value - least) / span) * (LAYOUT_SIZE - 2 * BORDER));
}
