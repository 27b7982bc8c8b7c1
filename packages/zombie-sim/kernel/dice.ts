// The draws of core's `Rng`, from the same generator: xoroshiro128+.
import { Ints } from './storage';

const WORD: u64 = 0x1_0000_0000;
const LARGEST_QUICK_COUNT: u32 = 0x20_0000;

/** The four words of `Rng.writeState`. They are two 64-bit numbers, each with its high word first. */
export const diceAddress = memory.data(16, 8);

const ONE_DRAW = changetype<Ints>(memory.data(sizeof<i32>()));

let first: u64 = 0;
let second: u64 = 0;

export function takeDice(): void {
  first = rotl<u64>(load<u64>(diceAddress), 32);
  second = rotl<u64>(load<u64>(diceAddress + 8), 32);
}

export function returnDice(): void {
  store<u64>(diceAddress, rotl<u64>(first, 32));
  store<u64>(diceAddress + 8, rotl<u64>(second, 32));
}

function next(): u32 {
  const word = u32(first + second);
  const mixed = first ^ second;
  first = rotl<u64>(first, 24) ^ mixed ^ (mixed << 16);
  second = rotl<u64>(mixed, 37);
  return word;
}

export function below(count: u32): i32 {
  drawEach(ONE_DRAW, 1, count);
  return ONE_DRAW[0];
}

/** Gives each slot a number below `count`, from the last slot down. A slot is drawn again until its draw is fair. */
export function drawEach(column: Ints, length: i32, count: u32): void {
  const unfair = u32(WORD % count);
  let slot = length - 1;
  if (count <= LARGEST_QUICK_COUNT) {
    while (slot >= 0) {
      const product = u64(next()) * count;
      column[slot] = i32(product >> 32);
      if (u32(product) >= unfair) slot--;
    }
  } else {
    // As pure-rand's `uniformInt`.
    while (slot >= 0) {
      const word = next() ^ 0x8000_0000;
      column[slot] = word % count;
      if (word < WORD - unfair) slot--;
    }
  }
}

export function chance(probability: f64): bool {
  return f64(next()) < probability * f64(WORD);
}
