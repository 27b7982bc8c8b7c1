import type { Rng } from '@sims/core';
import { badValue, requireShare } from './checks';

/** A network, as far as drawing its links needs it. */
interface Graph {
  readonly cellCount: number;
  degree(node: number): number;
  isLinked(node: number, other: number): boolean;
  link(node: number, other: number): void;
  unlink(node: number, other: number): void;
}

/** It takes time in proportion to the links, and not to the pairs. */
export function linkAtRandom(graph: Graph, rng: Rng, degree: number): void {
  const others = graph.cellCount - 1;
  if (!(degree >= 0 && degree <= others)) throw badValue('The degree', `from 0 to ${others}`, degree);
  for (let node = 1; node <= others; node++) {
    // Floyd's method chooses that many different ones of the earlier nodes.
    for (let last = node - rng.binomial(node, degree / others); last < node; last++) {
      const other = rng.int(0, last);
      graph.link(node, graph.isLinked(node, other) ? last : other);
    }
  }
}

export function linkSmallWorld(graph: Graph, rng: Rng, degree: number, rewiring: number): void {
  const nodes = graph.cellCount;
  const reach = halfOf(degree, nodes);
  requireShare('The chance of rewiring', rewiring);
  for (let step = 1; step <= reach; step++)
    for (let node = 0; node < nodes; node++) graph.link(node, (node + step) % nodes);

  for (let step = 1; step <= reach; step++) {
    for (let node = 0; node < nodes; node++) {
      if (!rng.chance(rewiring) || graph.degree(node) === nodes - 1) continue;
      let other = node;
      while (other === node || graph.isLinked(node, other)) other = rng.below(nodes);
      graph.unlink(node, (node + step) % nodes);
      graph.link(node, other);
    }
  }
}

export function linkScaleFree(graph: Graph, rng: Rng, degree: number): void {
  const linksEach = halfOf(degree, graph.cellCount);
  // A node is here once for each of its links.
  const ends: number[] = [];
  for (let node = 1; node < graph.cellCount; node++) {
    const others = new Set<number>();
    // The first few nodes have no choice, and are all linked to one another.
    while (others.size < Math.min(node, linksEach))
      others.add(node <= linksEach ? others.size : rng.pick(ends));
    for (const other of others) {
      graph.link(node, other);
      ends.push(node, other);
    }
  }
}

function halfOf(degree: number, nodes: number): number {
  if (!(degree >= 0 && degree < nodes && degree % 2 === 0))
    throw badValue('The degree', `an even number below ${nodes}, the number of nodes`, degree);
  return degree / 2;
}
