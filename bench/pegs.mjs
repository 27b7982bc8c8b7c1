// Peg solitaire on the triangle of 15 holes, for Sims and for boardgame.io. With one player and no dice
// after the set-up, it is the very same problem to both.
import { defineModel, param, SimsError } from '@sims/core';

const HOLES = [0, 1, 2, 3, 4].flatMap((row) => [...Array(row + 1).keys()].map((column) => [row, column]));
const holeAt = (row, column) => HOLES.findIndex((hole) => hole[0] === row && hole[1] === column);
// prettier-ignore
const WAYS = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, -1]];

/** The pegs are a number, with a bit for each hole. A jump flips three, of which the first two must be full. */
const JUMPS = HOLES.flatMap(([row, column]) =>
  WAYS.map(([down, across]) => [0, 1, 2].map((steps) => holeAt(row + steps * down, column + steps * across))),
)
  .filter((holes) => !holes.includes(-1))
  .map((holes) => holes.map((hole) => 1 << hole))
  .map(([from, over, to]) => ({ flips: from | over | to, full: from | over }));
const NUMBERS = [...JUMPS.keys()];

const canJump = (pegs, number) => (pegs & JUMPS[number].flips) === JUMPS[number].full;
const jumpsIn = (pegs) => NUMBERS.filter((number) => canJump(pegs, number));
const isStuck = (pegs) => !NUMBERS.some((number) => canJump(pegs, number));
const afterJump = (pegs, number) => pegs ^ JUMPS[number].flips;
const countOf = (pegs) => (pegs === 0 ? 0 : 1 + countOf(pegs & (pegs - 1)));
const pointsOf = (pegs) => 1 / countOf(pegs);

const known = new Map();

/** The points that best play gets. */
function worthOf(pegs) {
  if (!known.has(pegs))
    known.set(pegs, Math.max(pointsOf(pegs), ...jumpsIn(pegs).map((number) => worthAfter(pegs, number))));
  return known.get(pegs);
}

const worthAfter = (pegs, action) => worthOf(afterJump(pegs, action));

class Pegs {
  done = false;

  constructor(empty) {
    this.pegs = (1 << HOLES.length) - 1 - (1 << empty);
  }

  view() {
    return this.pegs;
  }

  actions() {
    return jumpsIn(this.pegs).map(String);
  }

  apply(action) {
    if (!canJump(this.pegs, Number(action))) throw new SimsError('ILLEGAL_ACTION', 'That is no jump.');
    this.pegs = afterJump(this.pegs, Number(action));
    this.done = isStuck(this.pegs);
  }

  metrics() {
    return { points: pointsOf(this.pegs) };
  }
}

const model = defineModel({
  id: 'pegs',
  rulesVersion: 1,
  params: param.group('Peg solitaire', {}),
  metrics: { points: { kind: 'number', meaning: '1 ÷ the pegs that are left' } },
  describe: () => '',
  fork: 'copy',
  hidesNothing: true,
  start: (_, rng) => new Pegs(rng.below(HOLES.length)),
});

// The pegs are read from its draft once, since every read goes through a proxy.
const forPeer = (pegs) => ({
  setup: () => ({ pegs }),
  moves: {
    jump({ G }, number) {
      G.pegs = afterJump(G.pegs, number);
    },
  },
  endIf: ({ G }) => (isStuck(G.pegs) ? { score: pointsOf(G.pegs) } : undefined),
  ai: { enumerate: (G) => jumpsIn(G.pegs).map((number) => ({ move: 'jump', args: [number] })) },
});

/** One peg can be left from every start. */
export const pegs = { model, best: 1, worthOf, worthAfter, peers: { MCTSBot: [forPeer, 1] } };
