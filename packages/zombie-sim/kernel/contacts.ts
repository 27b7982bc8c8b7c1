// `ContactSearch` and `Claims`. Pairs are found in the same order as there, since the order of draws rests on it.
import { below } from './dice';
import { indexRows } from './row-index';
import { meet, params, use } from './rules';
import { clear, humans, LANES, loadLanes, map, scratch, supplies, xOf, yOf, zombies } from './storage';

/** The kind of an item that was consumed. */
const GONE: u8 = 3;
/** A mark is a rank plus a base, so that an empty column's 0 is no rank. */
const FIRST_BASE = 1;
/** An entry of the crowded is a vector: three marks, and then the rank. */
const RANK_LANE = 3;

export function makeContacts(): void {
  const agents = humans.length + zombies.length;
  indexRows(humans, zombies);
  clear(scratch.latest, map.width + 2);
  meetAgents(listCrowded(agents));
  if (params.consumeItems) clear(scratch.rivals, supplies.length);
  findItems(listCovered(agents), FIRST_BASE + agents);
  if (params.consumeItems) awardItems();
}

/**
 * Sweeps the rows, and lists each agent who is beside an earlier one, with the latest marks of its three
 * columns. Gives where the list ends. It adds where it could branch, since who has company is past guessing.
 */
function listCrowded(agents: i32): i32 {
  const starts = scratch.starts;
  const cell = scratch.cell;
  const latest = scratch.latest;
  const earlier = scratch.earlier;
  const shortlist = scratch.shortlist;
  let end = 0;
  for (let rank = 0; rank < agents; rank++) {
    const x = xOf(cell[rank]);
    const nearest = FIRST_BASE + starts[yOf(cell[rank])];
    const west = latest[x];
    const middle = latest[x + 1];
    const east = latest[x + 2];
    shortlist[end] = west;
    shortlist[end + 1] = middle;
    shortlist[end + 2] = east;
    shortlist[end + RANK_LANE] = rank;
    end += LANES * i32(max(max(west, middle), east) >= nearest);
    earlier[rank] = middle;
    latest[x + 1] = FIRST_BASE + rank;
  }
  return end;
}

function meetAgents(end: i32): void {
  for (let entry = 0; entry < end; entry += LANES) {
    const rank = scratch.shortlist[entry + RANK_LANE];
    const nearest = FIRST_BASE + scratch.starts[yOf(scratch.cell[rank])];
    const marks = loadLanes(scratch.shortlist, entry);
    for (let columns = nearColumns(marks, nearest); columns !== 0; columns &= columns - 1) {
      let mark = scratch.shortlist[entry + ctz(columns)];
      do {
        meet(scratch.thing[rank], scratch.thing[mark - FIRST_BASE]);
        mark = scratch.earlier[mark - FIRST_BASE];
      } while (mark >= nearest);
    }
  }
}

/** Lists the ranks of the humans who may be beside an item, and gives how many they are. */
function listCovered(agents: i32): i32 {
  const cell = scratch.cell;
  const thing = scratch.thing;
  const shortlist = scratch.shortlist;
  const nearby = supplies.nearby;
  const stride = supplies.stride;
  const foldMask = supplies.foldMask;
  const firstZombie = humans.length;
  let listed = 0;
  for (let rank = 0; rank < agents; rank++) {
    const bit = (((yOf(cell[rank]) + 1) * stride) & foldMask) + xOf(cell[rank]) + 1;
    shortlist[listed] = rank;
    listed += (i32(nearby[bit >> 3]) >> (bit & 7)) & i32(thing[rank] < firstZombie);
  }
  return listed;
}

function findItems(listed: i32, base: i32): void {
  const latest = scratch.latest;
  const earlier = scratch.earlier;
  const itemCell = supplies.cell;
  for (let entry = 0, passed = 0; entry < listed; entry++) {
    const rank = scratch.shortlist[entry];
    const cell = scratch.cell[rank];
    const first = supplies.starts[yOf(cell)];
    const end = supplies.starts[yOf(cell) + 3];
    for (passed = max(passed, first); passed < end; passed++) {
      const column = xOf(itemCell[passed]) + 1;
      earlier[passed] = latest[column];
      latest[column] = base + passed;
    }
    const nearest = base + first;
    const x = xOf(cell);
    for (let columns = nearColumns(loadLanes(latest, x), nearest); columns !== 0; columns &= columns - 1) {
      let mark = latest[x + ctz(columns)];
      do {
        if (params.consumeItems) claim(scratch.thing[rank], mark - base);
        else use(scratch.thing[rank], mark - base);
        mark = earlier[mark - base];
      } while (mark >= nearest);
    }
  }
}

/** A bit for each of three columns whose latest mark is near. Testing each would be three guesses for the processor. */
function nearColumns(marks: v128, nearest: i32): i32 {
  return i32x4.bitmask(i32x4.ge_s(marks, i32x4.splat(nearest))) & 0b111;
}

function claim(human: i32, item: i32): void {
  if (supplies.kind[item] === GONE) return;
  const rivals = scratch.rivals[item] + 1;
  scratch.rivals[item] = rivals;
  if (rivals === 1 || below(rivals) === 0) scratch.winner[item] = human;
}

function awardItems(): void {
  for (let item = 0; item < supplies.length; item++) {
    if (scratch.rivals[item] === 0) continue;
    use(scratch.winner[item], item);
    supplies.kind[item] = GONE;
  }
}
