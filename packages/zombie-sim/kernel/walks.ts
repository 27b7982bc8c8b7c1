// `Agent.walk`, for a whole crowd, four agents at once. A walk is held as it was drawn: its steps times 8, plus its direction.
import { drawEach } from './dice';
import { Crowd, Ints, LANES, loadLanes, map, scratch, storeLanes, xOf, yOf } from './storage';

/** `Obstacles.stepsFrom`, which the host answers. */
declare function stepsFrom(x: i32, y: i32, dx: i32, dy: i32, steps: i32): i32;

// The 8 directions, anticlockwise from east.
const DX = memory.data<i8>([1, 1, 0, -1, -1, -1, 0, 1]);
const DY = memory.data<i8>([0, 1, 1, 1, 0, -1, -1, -1]);

/** Leaves in `scratch.walks` what each really walked. */
export function walk(crowd: Crowd, range: f64, hasWalls: bool): void {
  const walks = scratch.walks;
  drawEach(walks, crowd.length, u32(8 * (range + 1)));
  // Lanes past the last agent take no step, and so leave what lies there as it is.
  storeLanes(walks, crowd.length, i32x4.splat(0));
  stopAtEdges(crowd.cell, walks, crowd.length);
  if (hasWalls) stopAtWalls(crowd.cell, walks, crowd.length);
  go(crowd.cell, walks, crowd.length);
}

export function stepsOf(walk: i32): i32 {
  return walk >> 3;
}

function stopAtEdges(cell: Ints, walks: Ints, length: i32): void {
  const lastX = i32x4.splat(map.width - 1);
  const lastY = i32x4.splat(map.height - 1);
  for (let slot = 0; slot < length; slot += LANES) {
    const from = loadLanes(cell, slot);
    const drawn = loadLanes(walks, slot);
    const steps = i32x4.shr_u(drawn, 3);
    const x = i32x4.add(v128.and(from, i32x4.splat(0xffff)), i32x4.mul(directions(DX, drawn), steps));
    const y = i32x4.add(i32x4.shr_u(from, 16), i32x4.mul(directions(DY, drawn), steps));
    const tooMany = i32x4.min_s(steps, i32x4.max_s(pastEdge(x, lastX), pastEdge(y, lastY)));
    storeLanes(walks, slot, i32x4.sub(drawn, i32x4.shl(tooMany, 3)));
  }
}

/** By how many cells each place on one axis is off the map. */
function pastEdge(places: v128, last: v128): v128 {
  return i32x4.max_s(i32x4.max_s(i32x4.neg(places), i32x4.sub(places, last)), i32x4.splat(0));
}

function stopAtWalls(cell: Ints, walks: Ints, length: i32): void {
  for (let slot = 0; slot < length; slot++) {
    const direction = walks[slot] & 7;
    const dx = load<i8>(DX + direction);
    const dy = load<i8>(DY + direction);
    walks[slot] = 8 * stepsFrom(xOf(cell[slot]), yOf(cell[slot]), dx, dy, stepsOf(walks[slot])) + direction;
  }
}

function go(cell: Ints, walks: Ints, length: i32): void {
  for (let slot = 0; slot < length; slot += LANES) {
    const walked = loadLanes(walks, slot);
    const oneStep = i32x4.add(i32x4.shl(directions(DY, walked), 16), directions(DX, walked));
    storeLanes(cell, slot, i32x4.add(loadLanes(cell, slot), i32x4.mul(oneStep, i32x4.shr_u(walked, 3))));
  }
}

/** Looks up each walk in `DX` or `DY`. The byte is found at the top of its lane, and shifted down with its sign. */
function directions(table: usize, walks: v128): v128 {
  const places = i32x4.shl(v128.and(walks, i32x4.splat(7)), 24);
  return i32x4.shr_s(v128.swizzle(v128.load64_zero(table), places), 24);
}
