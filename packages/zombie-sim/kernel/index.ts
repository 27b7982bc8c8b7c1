// One timestep of the stock outbreak, in AssemblyScript, which the build compiles to WebAssembly. It restates the
// classes in src/ for speed, draw for draw, and test/kernel.test.ts holds the two together.
// src/kernel/kernel.ts calls these functions, in this order.
import { makeContacts } from './contacts';
import { returnDice, takeDice } from './dice';
import { sortByRow } from './row-index';
import { causesAddress, gains, move, params, settle } from './rules';
import { Bytes, Doubles, humans, Ints, LANES, map, scratch, supplies, zombies } from './storage';

export { diceAddress } from './dice';
export { causesAddress };

const PAGE_BITS = 16;

/** Where the host puts its copy of a run's arena: on a cache line, after the kernel's own data. A column is named by its offset in that. */
export const arenaAddress: usize = (__heap_base + 63) & ~63;

/** The end of what has been laid out. */
let end: usize = 0;

/** With room after it for a vector that begins at its end. */
function newInts(length: i32): Ints {
  const column = changetype<Ints>(end);
  end += (length + LANES) * sizeof<i32>();
  return column;
}

/** Lays out the scratch after the arena. False if there is not memory enough. */
export function makeRoom(arenaBytes: i32, agents: i32, items: i32, width: i32, height: i32): bool {
  map.width = width;
  map.height = height;
  supplies.length = items;
  end = arenaAddress + arenaBytes;
  scratch.starts = newInts(height + 3);
  scratch.latest = newInts(width + 2);
  scratch.thing = newInts(agents);
  // The walks are paid for before the agents are indexed.
  scratch.walks = scratch.thing;
  scratch.cell = newInts(agents);
  scratch.earlier = newInts(max(agents, items));
  scratch.shortlist = newInts(LANES * agents);
  scratch.rivals = newInts(items);
  scratch.winner = newInts(items);
  const missingPages = i32(end >> PAGE_BITS) + 1 - memory.size();
  return missingPages <= 0 || memory.grow(missingPages) >= 0;
}

export function setCrowd(isHumans: bool, id: i32, cell: i32, health: i32, age: i32, doomed: i32): void {
  const crowd = isHumans ? humans : zombies;
  crowd.id = changetype<Ints>(arenaAddress + id);
  crowd.cell = changetype<Ints>(arenaAddress + cell);
  crowd.health = changetype<Doubles>(arenaAddress + health);
  crowd.age = changetype<Ints>(arenaAddress + age);
  crowd.doomed = changetype<Bytes>(arenaAddress + doomed);
}

export function setSupplies(
  cell: i32,
  starts: i32,
  kind: i32,
  nearby: i32,
  stride: i32,
  foldMask: i32,
): void {
  supplies.cell = changetype<Ints>(arenaAddress + cell);
  supplies.starts = changetype<Ints>(arenaAddress + starts);
  supplies.kind = changetype<Bytes>(arenaAddress + kind);
  supplies.nearby = changetype<Bytes>(arenaAddress + nearby);
  supplies.stride = stride;
  supplies.foldMask = foldMask;
}

export function setMoves(humanRange: f64, zombieRange: f64, stepCost: f64, lifespan: f64): void {
  params.humanRange = humanRange;
  params.zombieRange = zombieRange;
  params.stepCost = stepCost;
  params.lifespan = lifespan;
}

export function setMeetings(
  biteChance: f64,
  immunity: f64,
  selfishChance: f64,
  theft: f64,
  help: f64,
  zombieBite: f64,
): void {
  params.biteChance = biteChance;
  params.immunity = immunity;
  params.selfishChance = selfishChance;
  params.theft = theft;
  params.help = help;
  params.zombieBite = zombieBite;
}

export function setFinds(foodGain: f64, waterGain: f64, medkitGain: f64, consumeItems: bool): void {
  gains[0] = foodGain;
  gains[1] = waterGain;
  gains[2] = medkitGain;
  params.consumeItems = consumeItems;
}

export function setPopulations(humanCount: i32, zombieCount: i32): void {
  humans.length = humanCount;
  zombies.length = zombieCount;
}

/** Gives how many agents are left. */
export function step(sorts: bool, hasWalls: bool): i32 {
  takeDice();
  if (sorts) {
    sortByRow(humans);
    sortByRow(zombies);
  }
  move(hasWalls);
  makeContacts();
  settle();
  returnDice();
  return humans.length + zombies.length;
}
