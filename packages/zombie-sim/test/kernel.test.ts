import { defineModel, Observable, Rng } from '@sims/core';
import { extendOutbreak, Human, Outbreak, zombie, Zombie } from '@sims/zombie-sim';
import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';

const ignore = () => {};
const THINGS = ['humans', 'zombies', 'food', 'water', 'medkits'];
const PLACES = {
  walls: { fence: { x: 20, y: 0, width: 1, height: 40, at: 3, until: 15 } },
  start: { zombies: { x: 0, y: 0, width: 20, height: 40 } },
  interventions: { vaccine: { at: 10, until: 20, set: { immunity: 0.7 } } },
  consumeItems: true,
};

/** Every agent in its slot, and a fingerprint that holds the dice. */
const stateOf = (run) => ({ view: run.view(), metrics: run.metrics(), save: run.save() });

function byClasses(run, maxSteps) {
  const stop = run.onAny(ignore);
  run.play(undefined, { maxSteps });
  stop();
  return run;
}

const whole = (min, max) => fc.integer({ min, max });
const mostly = (usual, ...edges) => fc.oneof({ arbitrary: usual, weight: 4 }, fc.constantFrom(...edges));
const chance = mostly(
  whole(0, 100).map((percent) => percent / 100),
  0,
  1,
  1e-9,
);
const amount = mostly(whole(0, 60), 0, 1e9);
// From 262,144 on, a walk is drawn in another way.
const range = mostly(whole(0, 7), 0, 50, 262_143, 262_144, 1_000_000);
const side = mostly(whole(2, 24), 1, 300, 30_000);
const count = mostly(whole(1, 60), 0, 1, 700);
const RULES = {
  humanRange: range,
  zombieRange: range,
  stepCost: mostly(whole(0, 4), 100, 1e12),
  lifespan: mostly(whole(40, 100), 0, 1e9),
  ...{ biteChance: chance, immunity: chance, selfishChance: chance },
  ...{ theft: amount, help: amount, zombieBite: amount },
  ...{ foodGain: amount, waterGain: amount, medkitGain: amount },
};
const some = (fields) => fc.record(fields, { requiredKeys: [] });
const byName = (entry) =>
  fc.dictionary(fc.constantFrom('north', 'cure', 'gate'), entry, { noNullPrototype: true });
const timed = (entry) =>
  fc.tuple(entry, whole(0, 20), fc.option(whole(1, 10))).map(([fields, at, lasts]) => ({
    ...fields,
    at,
    ...(lasts && { until: at + lasts - Math.sign(at) }),
  }));

function rectangleOn(width, height) {
  return fc.tuple(whole(0, width - 1), whole(0, height - 1)).chain(([x, y]) =>
    fc.record({
      x: fc.constant(x),
      y: fc.constant(y),
      width: whole(1, width - x),
      height: whole(1, height - y),
    }),
  );
}

function isValid(params) {
  try {
    return Boolean(zombie.params.resolve(params));
  } catch {
    return false;
  }
}

const anyParams = fc
  .tuple(side, side)
  .chain(([width, height]) => {
    const rectangle = rectangleOn(width, height);
    const rest = some({
      ...RULES,
      ...Object.fromEntries(THINGS.map((thing) => [thing, count])),
      timesteps: whole(0, 40),
      consumeItems: fc.boolean(),
      startHealth: mostly(whole(20, 200), 1, 1e12),
      minAge: whole(0, 20),
      maxAge: mostly(whole(20, 90), 1e9),
      walls: byName(timed(rectangle)),
      start: some(Object.fromEntries(THINGS.map((thing) => [thing, rectangle]))),
      interventions: byName(timed(fc.record({ set: some(RULES) }))),
    });
    return rest.map((params) => ({ ...params, width, height }));
  })
  .filter(isValid);

/** Each takes some steps, and gives the run to go on with. */
const WAYS = {
  classes: byClasses,
  play: (run, maxSteps) => run.play(undefined, { maxSteps }),
  step(run, steps) {
    for (let step = 0; step < steps && !run.done; step++) run.step();
    return run;
  },
  fork: (run, steps) => WAYS.play(run.fork(), steps),
  load: (run, steps) => WAYS.step(zombie.load(run.save()), steps),
  afterAnotherRun(run, steps) {
    zombie.create({ seed: steps, params: PLACES }).play(undefined, { maxSteps: 4 });
    return WAYS.play(run, steps);
  },
};

function expectSameRun(seed, params, legs) {
  const reference = zombie.create({ seed, params });
  let run = zombie.create({ seed, params });
  for (const [way, steps] of legs) {
    run = WAYS[way](run, steps);
    // As text, which is far quicker to compare than typed arrays are.
    const expected = JSON.stringify(stateOf(byClasses(reference, steps)));
    expect(JSON.stringify(stateOf(run))).toBe(expected);
  }
}

describe('the kernel and the classes', () => {
  it('agree on state and dice, wherever a run passes between them', () => {
    const legs = fc.array(fc.tuple(fc.constantFrom(...Object.keys(WAYS)), whole(1, 9)), { maxLength: 5 });
    const agree = (seed, params, first) => expectSameRun(seed, params, [...first, ['play', 40]]);
    fc.assert(fc.property(fc.nat(), anyParams, legs, agree), { seed: 35, numRuns: isRelease ? 1000 : 100 });
  });

  it.each([
    ['is copied column by column', { ...PLACES, humans: 900, zombies: 20, food: 300, timesteps: 20 }],
    // With these ranges, about one draw in 2,000 and one in 500 is unfair, and is drawn again.
    [
      'redraws walks',
      { humans: 600, zombies: 300, width: 900, stepCost: 0, humanRange: 262_016, zombieRange: 999_759 },
    ],
    ['has a kernel of its own', { humans: 500, food: 400_000, width: 9000, height: 9000, timesteps: 3 }],
  ])('agree on an outbreak that %s', (_, params) => {
    const reference = byClasses(zombie.create({ seed: 1, params }));
    const run = zombie.create({ seed: 1, params });
    run.step();
    byClasses(run, 1).play();
    expect(run.save()).toEqual(reference.save());
    expect(run.view().humans).toEqual(reference.view().humans);
  });

  it('agree on split dice, and on the new dice of a fork', () => {
    const start = (params, rng, events) => new Outbreak(params, rng.split(), events);
    const { metrics, describe } = zombie;
    const split = defineModel({
      id: 'split',
      rulesVersion: 1,
      params: zombie.params.spec,
      metrics,
      describe,
      start,
    });
    for (const model of [zombie, split]) {
      const [byKernel, expected] = [WAYS.play, byClasses].map((play) => {
        const run = play(play(model.create({ seed: 1 }), 5).fork({ dice: 2 }), 40);
        return {
          ...stateOf(run),
          again: stateOf(model.create({ seed: 1, diceChanges: run.save().diceChanges }).play()),
        };
      });
      expect(byKernel).toEqual(expected);
      expect(byKernel.again.view).toEqual(byKernel.view);
    }
  });
});

describe('a run', () => {
  afterEach(() => vi.restoreAllMocks());

  /** Whether any human was moved by its class. */
  function usesClasses(play) {
    const move = vi.spyOn(Human.prototype, 'move');
    play();
    return move.mock.calls.length > 0;
  }
  const create = (params) => zombie.create({ seed: 1, params });
  const playMod = (parts) =>
    extendOutbreak({ id: 'mod', rulesVersion: 1, ...parts })
      .create({ seed: 1 })
      .play();
  const byHand = (Kind, params, rng) => new Kind(params, rng, new Observable()).apply('next');
  const metric = { kind: 'number', meaning: 'Something' };

  it.each(
    Object.entries({
      played: () => create().play(),
      stepped: () => create().step(),
      followed: () => [...create().follow()],
      'viewed at every change': () => {
        const run = create();
        run.subscribe(run.view);
        run.play();
      },
      'loaded and forked': () => zombie.load(WAYS.play(create(), 5).save()).fork({ dice: 1 }).play(),
      'full of places and interventions': () => create(PLACES).play(),
      'no longer listened to': () => {
        const run = create();
        run.onAny(ignore)();
        run.play();
      },
      'of a mod that only measures': () => playMod({ metrics: { one: { ...metric, measure: () => 1 } } }),
      'made by hand': () => byHand(Outbreak, zombie.params.defaults, new Rng(1)),
    }),
  )('takes the kernel when it is %s', (_, play) => expect(usesClasses(play)).toBe(false));

  it.each(
    Object.entries({
      'a listener': () => byClasses(create()),
      'its own Human': () => playMod({ Human: class extends Human {} }),
      'its own Zombie': () => playMod({ Zombie: class extends Zombie {} }),
      'a column': () => playMod({ columns: { fever: Uint8Array } }),
      'a metric that sums events': () => playMod({ metrics: { events: { ...metric, sum: () => 1 } } }),
      'its own Outbreak': () => byHand(class extends Outbreak {}, zombie.params.defaults, new Rng(1)),
      'its own kind of dice': () => byHand(Outbreak, zombie.params.defaults, new (class extends Rng {})(1)),
      'parameters that may change': () => byHand(Outbreak, { ...zombie.params.defaults }, new Rng(1)),
    }),
  )('takes the classes when it has %s', (_, play) => expect(usesClasses(play)).toBe(true));
});

describe.runIf(isRelease)('a program', () => {
  function printedBy(options, code) {
    const program = `import { zombie } from '@sims/zombie-sim'; ${code}`;
    const cwd = fileURLToPath(new URL('..', import.meta.url));
    return JSON.parse(
      execFileSync(process.execPath, [...options, '--input-type=module', '-e', program], { cwd }),
    );
  }

  it.each([
    ['no WebAssembly', [], 'delete globalThis.WebAssembly;'],
    ['too little memory for the kernel', ['--wasm-max-mem-pages=1'], ''],
  ])('with %s gets the same run', (_, options, first) => {
    const start = { seed: 1, params: { humans: 3000, width: 300 } };
    const play = `console.log(JSON.stringify(zombie.create(${JSON.stringify(start)}).play().save()));`;
    expect(printedBy(options, first + play)).toEqual(zombie.create(start).play().save());
  });

  it('gets its memory back after a huge run', () => {
    const code = `
      const play = () => zombie.create({ seed: 1, params: { humans: 2e6, width: 9000, height: 9000, timesteps: 1 } }).play().done;
      play();
      const during = process.memoryUsage.rss();
      for (let round = 0; round < 3; round++) {
        await new Promise((resolve) => setTimeout(resolve, 20));
        gc();
      }
      console.log(JSON.stringify([during, process.memoryUsage.rss()].map((bytes) => bytes / 2 ** 20)));`;
    const [during, after] = printedBy(['--expose-gc'], code);
    expect(during).toBeGreaterThan(130);
    expect(after).toBeLessThan(80);
  });
});
