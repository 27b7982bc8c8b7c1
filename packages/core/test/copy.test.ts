import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { COPY, Rng } from '../src';
import { copyState } from '../src/copy-state';
import { constant, numbersOnly } from '../src/internal';
import { diceRace, failure } from './dice-race';

const copyOf = (state) => copyState(state, new Map(), false);

class Cell {}
class Path extends Array {
  constructor(name) {
    super();
    this.name = name.toUpperCase();
  }
}
class Bytes extends Uint8Array {
  constructor(name) {
    super(name.length);
  }
}
class Index extends Map {}
class Bag extends Set {}

const MAKERS = [
  () => ({}),
  () => Object.create(null),
  () => new Cell(),
  () => [],
  () => new Array(3),
  () => new Path('a'),
  () => new Map(),
  () => new Index(),
  () => new Set(),
  () => new Bag(),
  (rng) => Float64Array.of(rng.float(), NaN),
  (rng) => new Bytes('abc').fill(rng.below(256)),
  () => new DataView(new ArrayBuffer(4), 1),
];
const NAMES = ['a', 'b', '__proto__', 'toString', Symbol('s'), Symbol.for('t')];

function link(rng, owner, part, name = rng.pick(NAMES)) {
  const isItem = rng.chance(0.6);
  if (isItem && owner instanceof Map) owner.set(rng.chance(0.5) ? part : owner.size, part);
  else if (isItem && owner instanceof Set) owner.add(part);
  else if (isItem && Array.isArray(owner)) owner.push(part);
  else {
    const field = {
      value: part,
      enumerable: rng.chance(0.8),
      writable: rng.chance(0.9),
    };
    Object.defineProperty(owner, name, { ...field, configurable: true });
  }
}

/** Each object hangs from one of the `spread` before it, so a spread of 1 is a chain. Other links make circles. */
function graphOf(rng, size, spread) {
  const nodes = Array.from({ length: size }, () => rng.pick(MAKERS)(rng));
  nodes.forEach((node, index) => {
    if (index > 0) link(rng, nodes[Math.max(0, index - rng.int(1, spread))], node, `child${index}`);
    link(rng, node, rng.pick([rng.pick(nodes), rng.float(), 'text', null, undefined]));
  });
  return nodes;
}

function contentsOf(value) {
  const fields = Reflect.ownKeys(value).flatMap((name) => [
    name,
    ...Object.values(Object.getOwnPropertyDescriptor(value, name)),
  ]);
  if (value instanceof Map) return [...fields, ...[...value].flat()];
  if (ArrayBuffer.isView(value)) return [...fields, value.byteOffset, value.byteLength, value.buffer];
  if (value instanceof ArrayBuffer) return [...new Uint8Array(value)];
  return value instanceof Set ? [...fields, ...value] : fields;
}

/** The twin of each object, once both graphs are found to have one shape and the same values. */
function twinsIn(root, copy) {
  const twins = new Map([[root, copy]]);
  const ensure = (holds) => holds || expect.fail('The copy differs.');
  for (const [value, twin] of twins) {
    const [parts, twinParts] = [contentsOf(value), contentsOf(twin)];
    ensure(Object.getPrototypeOf(value) === Object.getPrototypeOf(twin) && parts.length === twinParts.length);
    ensure(Array.isArray(value) === Array.isArray(twin));
    parts.forEach((part, index) => {
      const isObject = typeof part === 'object' && part !== null;
      if (isObject && !twins.has(part)) twins.set(part, twinParts[index]);
      ensure(Object.is(isObject ? twins.get(part) : part, twinParts[index]));
    });
  }
  return twins;
}

it.each([
  ['small', 20, 5, isRelease ? 3000 : 60],
  ['deep', 6000, 1, isRelease ? 20 : 1],
  ['wide', 2000, 1_000_000, isRelease ? 20 : 1],
])('a copy of a %s random graph is equal and apart', (_, size, spread, graphs) => {
  for (let seed = 0; seed < graphs; seed++) {
    const nodes = graphOf(new Rng(seed), size, spread);
    const twins = twinsIn(nodes[0], copyOf(nodes[0]));
    expect(nodes.every((node) => twins.has(node))).toBe(true);
    expect(new Set([...twins].flat()).size).toBe(2 * twins.size);
  }
});

it.each([false, true])('copies a grid whose cells point to their neighbours (plain: %s)', (isPlain) => {
  const cells = Array.from({ length: 2500 }, () => new Cell());
  cells.forEach((cell, index) => {
    cell.near = [1, -1, 50, -50].flatMap((offset) => cells[index + offset] ?? []);
  });
  expect(twinsIn(cells, copyState(cells, new Map(), isPlain)).size).toBe(5001);
});

it('gives a [COPY] method whole parts however deep it lies, in a list or a plain object too', () => {
  class Counted extends Array {
    [COPY](copy) {
      return Counted.of(copy(this[0]).inner.count + 1);
    }
  }
  let chain = { list: Counted.of({ inner: { count: 1 } }), plain: { [COPY]: () => 'own' } };
  for (let left = 300; left > 0; left--) chain = { next: chain };
  let end = copyOf(chain);
  while (end.next) end = end.next;
  expect([[...end.list], end.plain]).toEqual([[2], 'own']);
});

it('shares only what is frozen all the way down, and freezes its copy of the rest', () => {
  const { freeze } = Object;
  const circle = { rule: () => 1 };
  circle.self = freeze([circle]);
  const state = {
    deep: freeze({ circle: freeze(circle) }),
    vouched: constant({ list: [] }),
    shallow: freeze({ list: freeze([[]]), circle }),
    map: freeze(new Map()),
  };
  // The second copy goes by what the first has found.
  for (const twin of [copyOf(state), copyOf(state)]) {
    twin.shallow.list[0].push(1);
    twin.map.set(1, 1);
    expect([state.shallow.list, state.map.size]).toEqual([[[]], 0]);
    expect([
      twin.deep === state.deep,
      twin.vouched === state.vouched,
      twin.shallow.circle === circle,
    ]).toEqual([true, true, true]);
    expect([twin.shallow, twin.shallow.list].map(Object.isFrozen)).toEqual([true, true]);
  }
});

it('copies a field that a list has gained since its last copy, unless it is closed to them', () => {
  const state = { list: [1], numbers: numbersOnly(Int32Array.of(1)) };
  copyOf(state);
  state.list.owner = state;
  const twin = copyOf(state);
  twin.numbers[0] = 2;
  expect([twin.list.owner === twin, state.numbers[0], Object.isExtensible(twin.numbers)]).toEqual([
    true,
    1,
    false,
  ]);
});

it.each([
  ['a symbol', (part) => ({ [Symbol.for('s')]: part })],
  ['a hidden field', (part) => Object.defineProperty({}, 'part', { value: part })],
  ['a field of a list', (part) => Object.assign([], { part })],
  ['a frozen holder', (part) => Object.freeze({ part })],
  ['its own method', (part) => ({ [COPY]: () => ({ part: [...part] }) })],
])('forks again and again a state that has gained %s', (_, holderOf) => {
  const part = [1];
  class Growing {
    done = false;
    view() {
      return Reflect.ownKeys(this.holder)
        .map((name) => this.holder[name])
        .at(-1);
    }
    apply() {
      this.holder = holderOf(part);
    }
  }
  const game = diceRace({ fork: 'copy', start: () => new Growing() }).create({ seed: 1 });
  game.fork();
  game.step();
  for (const twin of [game.fork(), game.fork()])
    expect([twin.view(), twin.view() === part]).toEqual([[1], false]);
});

class Ring {
  next = this;
  [COPY](copy) {
    return { next: copy(this.next) };
  }
}
class Hoard extends Map {
  #coins = 0;
  get coins() {
    return this.#coins;
  }
}

it.each([
  [new Ring(), /begin each with copy\.pair/],
  [{ hoard: new Hoard() }, /rules\.hoard: Hoard has #private fields/],
  [{ [Symbol('bark')]: () => 1 }, /rules\[Symbol\(bark\)\]: it is a function/],
  [Object.defineProperty(new Cell(), 'now', { get: () => 1 }), /rules\.now: it is a getter/],
])('refuses what a copy would get wrong (%#)', (state, message) => {
  expect(() => copyOf(state)).toThrow(failure('INVALID_MODEL', message));
});

it('lets every method be taken off a run and a trial', () => {
  const game = diceRace({ undoable: true }).create({ seed: 1 });
  const { step, undo, actions, metrics, play, follow, fork, imagine, save, on, once, off, onAny, onChange } =
    game;
  const heard = [];
  const hear = ({ type }) => heard.push(type);
  on('moved', hear);
  off('moved', hear);
  once('moved', hear);
  onAny(hear)();
  onChange(hear);
  step('creep');
  undo();
  expect([heard, [...follow('best', { maxSteps: 1 })], actions()]).toEqual([
    ['moved', 'step', 'undo', 'step'],
    ['roll'],
    ['creep'],
  ]);
  const { step: tryOut, metrics: tried } = imagine();
  tryOut('creep');
  expect([tried().position - metrics().position, fork().save(), play()]).toEqual([
    1,
    expect.any(Object),
    game,
  ]);
  expect(save().actions).toEqual(game.history);
});
