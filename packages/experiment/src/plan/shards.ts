import { Rng } from '@sims/core';

// The runs of a plan are numbered in order, and dealt in blocks of one run for each shard. Each block is
// turned by its own fixed amount, so no shard keeps getting the same kind of point, however the costs repeat.

const turnOf = (block: number, count: number): number => new Rng(block, 'shards').int(0, count - 1);

/** The number of the run that a shard gets from a block. It may lie past the end of the plan. */
export function runOfShard(block: number, index: number, count: number): number {
  return block * count + ((index - 1 + turnOf(block, count)) % count);
}

/** The shard, from 1, that gets a run. */
export function shardOfRun(run: number, count: number): number {
  return (((run % count) - turnOf(Math.floor(run / count), count) + count) % count) + 1;
}
