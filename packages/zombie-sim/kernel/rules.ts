// The rules of `Human` and `Zombie`, without their events.
import { chance } from './dice';
import { humans, scratch, supplies, zombies } from './storage';
import { stepsOf, walk } from './walks';

/** The parameters of this timestep. */
@unmanaged
class Params {
  consumeItems: bool;
  humanRange: f64;
  zombieRange: f64;
  stepCost: f64;
  lifespan: f64;
  biteChance: f64;
  immunity: f64;
  selfishChance: f64;
  theft: f64;
  help: f64;
  zombieBite: f64;
}

/** The host clears them, and reads them in this order. */
@unmanaged
class Causes {
  turned: i32;
  diedOfExhaustion: i32;
  diedOfAge: i32;
  diedOfTheft: i32;
  slain: i32;
  diedOfBites: i32;
}

export const params = changetype<Params>(memory.data(offsetof<Params>()));
export const causesAddress = memory.data(offsetof<Causes>());
const causes = changetype<Causes>(causesAddress);
/** By kind of item. */
export const gains = changetype<StaticArray<f64>>(memory.data(3 * sizeof<f64>()));

export function move(hasWalls: bool): void {
  walk(humans, params.humanRange, hasWalls);
  payAndAge();
  walk(zombies, params.zombieRange, hasWalls);
}

function payAndAge(): void {
  const health = humans.health;
  const age = humans.age;
  const walks = scratch.walks;
  const stepCost = params.stepCost;
  const lifespan = params.lifespan;
  for (let slot = humans.length - 1; slot >= 0; slot--) {
    const left = health[slot] - stepsOf(walks[slot]) * stepCost;
    const years = age[slot] + 1;
    health[slot] = left;
    age[slot] = years;
    if (left <= 0) causes.diedOfExhaustion++;
    else if (years > lifespan) causes.diedOfAge++;
    else continue;
    humans.remove(slot);
  }
}

/** The zombies are numbered after the humans. */
export function meet(first: i32, second: i32): void {
  const low = min(first, second);
  const high = max(first, second);
  if (high < humans.length) helpOrRob(first, second);
  else if (low < humans.length) face(low, high - humans.length);
  else {
    zombies.health[low - humans.length] -= params.zombieBite;
    zombies.health[high - humans.length] -= params.zombieBite;
  }
}

function helpOrRob(first: i32, second: i32): void {
  let firstGains = params.help;
  let secondGains = params.help;
  if (chance(params.selfishChance)) {
    firstGains = chance(0.5) ? params.theft : -params.theft;
    secondGains = -firstGains;
  }
  humans.health[first] += firstGains;
  humans.health[second] += secondGains;
}

function face(human: i32, zombie: i32): void {
  if (!chance(params.biteChance)) zombies.doomed[zombie] = 1;
  else if (!(params.immunity > 0 && chance(params.immunity))) humans.doomed[human] = 1;
}

export function use(human: i32, item: i32): void {
  humans.health[human] += gains[supplies.kind[item]];
}

/** Zombies go first, so that those who turn now are not settled twice. */
export function settle(): void {
  for (let slot = zombies.length - 1; slot >= 0; slot--) {
    if (zombies.doomed[slot]) causes.slain++;
    else if (zombies.health[slot] <= 0) causes.diedOfBites++;
    else continue;
    zombies.remove(slot);
  }
  for (let slot = humans.length - 1; slot >= 0; slot--) {
    if (humans.health[slot] <= 0) causes.diedOfTheft++;
    else if (humans.doomed[slot]) {
      causes.turned++;
      zombies.adopt(humans, slot);
    } else continue;
    humans.remove(slot);
  }
}
