import { invalidArgument, middleOf, quote } from '@sims/core/internal';
import type { ZombieParams } from '../params';
import { Arena } from '../storage/arena';
import { cellAt } from '../storage/cell';
import { CrowdStore, type Crowd } from '../storage/crowd';

/** An agent that is built by hand. What is left out comes from the parameters. */
export interface AgentSetup {
  readonly id: number;
  /** Default 0. */
  readonly x?: number;
  /** Default 0. */
  readonly y?: number;
  /** Default `startHealth`. */
  readonly health?: number;
  /** Of a human. Default: half-way from `minAge` to `maxAge`. */
  readonly age?: number;
}

/** With room for one agent. */
export function emptyCrowd(): Crowd {
  return new CrowdStore(1, {}, new Arena(CrowdStore.bytesFor(1)));
}

export function crowdOfOne(setup: AgentSetup, params: ZombieParams): Crowd {
  const { id, x = 0, y = 0, health = params.startHealth } = setup;
  const age = setup.age ?? Math.round(middleOf({ min: params.minAge, max: params.maxAge }));
  if (!isBelow(x, params.width) || !isBelow(y, params.height)) {
    const cells = `from 0, 0 to ${params.width - 1}, ${params.height - 1}`;
    throw invalidArgument(`An agent stands on a cell ${cells}, not ${quote(x)}, ${quote(y)}.`);
  }
  const crowd = emptyCrowd();
  crowd.add(id, cellAt(x, y), health, age);
  return crowd;
}

function isBelow(coordinate: number, size: number): boolean {
  return Number.isInteger(coordinate) && coordinate >= 0 && coordinate < size;
}
