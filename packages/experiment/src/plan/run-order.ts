// The runs of a plan are numbered in order: point by point, and in each, replicate by replicate. A run's position is
// its number among the runs of its own sweep, which differs only in a shard.
//
// Shards are dealt the runs in blocks of one run for each. Each block is turned by its own fixed amount, so that no
// shard keeps getting the same kind of point, however the costs repeat.
import { Rng } from '@sims/core';
import type { PlanRecord } from './plan';

type Order = Pick<PlanRecord, 'replicates' | 'shard'>;

function turnOf(block: number, shards: number): number {
  return new Rng(block, 'shards').int(0, shards - 1);
}

export function positionOfRun({ replicates, shard }: Order, point: number, replicate: number): number {
  return Math.floor((point * replicates + replicate - 1) / (shard?.count ?? 1));
}

/** A shard's last position may lie past the plan's last point. */
export function runAtPosition(
  { replicates, shard }: Order,
  position: number,
): { point: number; replicate: number } {
  const run = shard
    ? position * shard.count + ((shard.index - 1 + turnOf(position, shard.count)) % shard.count)
    : position;
  return { point: Math.floor(run / replicates), replicate: (run % replicates) + 1 };
}

/** The shard, from 1, that gets a run. */
export function shardOfRun({ replicates }: Order, point: number, replicate: number, shards: number): number {
  const run = point * replicates + replicate - 1;
  const turn = turnOf(Math.floor(run / shards), shards);
  return (((run % shards) - turn + shards) % shards) + 1;
}
