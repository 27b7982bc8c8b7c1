import { Rng } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { extendOutbreak, Human, scene, zombie, Zombie } from '@sims/zombie-sim';
import { textMap } from '@sims/zombie-sim/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { covers, DIRECTIONS, plainStart, plainTimestep } from './plain-outbreak';
import { records, seeds, share, STILL, watch } from './watch';

const FENCE = {
  walls: { fence: { x: 20, y: 0, width: 1, height: 40, until: 15 } },
  start: { zombies: { x: 0, y: 0, width: 20, height: 40 }, humans: { x: 21, y: 0, width: 19, height: 40 } },
  interventions: { vaccine: { at: 10, set: { immunity: 0.7 } } },
};
const THINGS = ['humans', 'zombies', 'food', 'water', 'medkits'];
const townOf = (view) => Object.fromEntries(THINGS.map((thing) => [thing, records(view[thing])]));

describe('beside a plain outbreak', () => {
  /** With walks that follow from id and timestep, and chances of 0 or 1, no dice are left to differ. */
  const walkOf = (id, timestep, range) => {
    const rng = new Rng(`${id} ${timestep}`);
    return [...rng.pick(DIRECTIONS), rng.int(0, range)];
  };
  const scripted = (Base) =>
    class extends Base {
      walk(range) {
        return this.go(...walkOf(this.id, this.world.timestep, range));
      }
    };
  const model = extendOutbreak({
    id: 'scripted',
    rulesVersion: 1,
    Human: scripted(Human),
    Zombie: scripted(Zombie),
  });

  function anyParams(rng) {
    const [width, height] = [rng.int(12, 70), rng.int(12, 70)];
    const times = (at) => (rng.chance(0.5) ? { at } : { at, until: Math.max(1, at ?? 0) + rng.int(0, 8) });
    const table = (most, make) =>
      Object.fromEntries(seeds(rng.int(0, most)).map((index) => [`n${9 - index}`, make()]));
    const wall = () => {
      const [x, y] = [rng.int(1, width - 1), rng.below(height)];
      const size = { width: rng.int(1, width - x), height: rng.int(1, height - y) };
      return {
        x,
        y,
        ...size,
        [rng.pick(['width', 'height'])]: 1,
        ...times(rng.pick([undefined, 0, rng.int(1, 15)])),
      };
    };
    const block = () => ({
      x: rng.int(1, width - 6),
      y: rng.int(0, height - 6),
      width: 6,
      height: 6,
      ...times(rng.int(1, 9)),
    });
    const sure = () => ({ biteChance: rng.int(0, 1), immunity: rng.int(0, 1) });
    const amounts = () => ({
      humanRange: rng.int(0, 40),
      zombieRange: rng.int(0, 9),
      stepCost: rng.int(0, 2),
      lifespan: rng.int(55, 90),
      help: rng.int(0, 9),
      zombieBite: rng.int(0, 30),
      foodGain: rng.int(0, 9),
      waterGain: rng.int(0, 9),
      medkitGain: rng.int(0, 9),
    });
    const some = (values) => Object.fromEntries(Object.entries(values).filter(() => rng.chance(0.4)));
    return {
      ...{ width, height, humans: 60, zombies: 15, timesteps: 20, selfishChance: 0, ...sure() },
      walls: table(9, () => rng.pick([wall, wall, block])()),
      interventions: table(5, () => ({ ...times(rng.int(0, 6)), set: some({ ...sure(), ...amounts() }) })),
    };
  }

  it('has every agent in the same place, with the same health, after every timestep', () => {
    let turned = 0;
    for (const seed of seeds(isRelease ? 150 : 8)) {
      const run = model.create({ seed, params: anyParams(new Rng(seed)) });
      const town = townOf(run.view());
      for (let timestep = 1; !run.done; timestep++) {
        run.step('next');
        plainTimestep(town, run.params, timestep, new Rng(0), ({ id }, range) => walkOf(id, timestep, range));
        town.zombies.sort((first, second) => first.id - second.id);
        expect([seed, timestep, townOf(run.view())]).toEqual([seed, timestep, town]);
      }
      turned += run.metrics().turned;
    }
    expect(turned).toBeGreaterThan(isRelease ? 500 : 25);
  });

  it.each([
    ['a fence that falls, and a vaccine', FENCE],
    [
      'a ring that rises, with supplies inside',
      {
        ...{ width: 24, height: 24, immunity: 0.3 },
        walls: {
          lake: { x: 0, y: 0, width: 9, height: 20 },
          ring: { x: 12, y: 8, width: 8, height: 3, at: 5, until: 20 },
        },
        start: { medkits: { x: 5, y: 5, width: 8, height: 8 } },
        interventions: { curfew: { at: 4, until: 12, set: { humanRange: 1, selfishChance: 0.9 } } },
      },
    ],
  ])('ends alike on average, with %s', (_, given) => {
    const RUNS = isRelease ? 700 : 30;
    const params = zombie.params.resolve(given);
    const ours = seeds(RUNS)
      .map((seed) => zombie.create({ seed, params }))
      .map((run) => run.play().view());
    const plain = seeds(RUNS).map((seed) => {
      const rng = new Rng(`plain ${seed}`);
      const town = plainStart(params, rng);
      for (let timestep = 1; timestep <= params.timesteps; timestep++)
        plainTimestep(town, params, timestep, rng);
      return town;
    });
    for (const kind of ['humans', 'zombies']) {
      const gaps = seeds(RUNS).map((run) => ours[run][kind].count - plain[run][kind].length);
      const mean = gaps.reduce((sum, gap) => sum + gap) / RUNS;
      const error = Math.sqrt(gaps.reduce((sum, gap) => sum + (gap - mean) ** 2, 0)) / RUNS;
      expect(Math.abs(mean)).toBeLessThan(3.5 * error);
    }
  });
});

it('lets nobody be bitten through a fence, and tells when it falls', () => {
  const runs = seeds(200).map((seed) => watch(FENCE, seed));
  const bites = runs.flatMap(({ ofType }) => [...ofType('bitten'), ...ofType('resisted')]);
  expect(Math.min(...bites.map(({ timestep }) => timestep))).toBe(16);
  expect(share(bites, ({ type }) => type === 'resisted')).toBeCloseTo(0.7, 1);

  const { events, views } = runs[0];
  const around = (type) => events.slice(events.findIndex((event) => event.type === type) - 1).slice(0, 3);
  expect(around('interventionBegan').slice(0, 2).map(zombie.describe)).toEqual([
    'Timestep 10',
    'The intervention "vaccine" begins: immunity is 0.7.',
  ]);
  expect(around('wallFell').slice(1)).toMatchObject([
    { name: 'fence', timestep: 15 },
    { type: 'timestepEnded' },
  ]);
  expect(views.map(({ walls }) => walls.length)).toEqual(seeds(31).map((timestep) => Number(timestep <= 15)));
  expect(zombie.show.moments(zombie.params.resolve(FENCE)).map(({ label }) => label)).toEqual([
    'vaccine begins',
    'fence falls',
  ]);
});

it('starts things evenly on the free cells of their areas', () => {
  const area = { x: 1, y: 1, width: 6, height: 5 };
  const walls = {
    a: { x: 0, y: 2, width: 4, height: 2 },
    b: { x: 3, y: 3, width: 2, height: 5 },
    late: { ...area, at: 1 },
  };
  const counts = new Map();
  for (const seed of seeds(20)) {
    const view = zombie
      .create({ seed, params: { width: 9, height: 9, food: 1000, walls, start: { food: area } } })
      .view();
    for (const cell of THINGS.flatMap((thing) => records(view[thing])))
      expect(covers(walls.a, cell) || covers(walls.b, cell)).toBe(false);
    for (const cell of records(view.food)) {
      expect(covers(area, cell)).toBe(true);
      counts.set(`${cell.x} ${cell.y}`, (counts.get(`${cell.x} ${cell.y}`) ?? 0) + 1);
    }
  }
  expect(counts.size).toBe(19);
  for (const count of counts.values()) expect(count / (20_000 / 19)).toBeCloseTo(1, 0.6);
});

it('lets a diagonal pass between two corners', () => {
  const cell = (x, y) => ({ x, y, width: 1, height: 1 });
  const params = {
    ...STILL,
    width: 2,
    height: 2,
    zombies: 50,
    zombieRange: 1,
    zombieBite: 0,
    walls: { a: cell(0, 1), b: cell(1, 0) },
    start: { zombies: cell(0, 0) },
  };
  expect(new Set(records(watch(params).view.zombies).map(({ x, y }) => `${x} ${y}`))).toEqual(
    new Set(['0 0', '1 1']),
  );
});

it('lets the later in the table win a tie, in a save too, whatever the names', () => {
  const gain = (help) => ({ at: 1, set: { help } });
  const params = { ...STILL, humans: 2, selfishChance: 0, interventions: { z: gain(1), a: gain(2) } };
  const run = zombie.load(JSON.parse(JSON.stringify(zombie.create({ seed: 1, params }).save())));
  run.play();
  expect([...run.view().humans.health]).toEqual([102, 102]);
});

it('keeps the contract', () => checkModel(zombie, { params: FENCE, seeds: isRelease ? [1, 2, 3] : [1] }));

it('shows the walls that stand', () => {
  const view = zombie
    .create({
      seed: 1,
      params: {
        ...STILL,
        width: 5,
        height: 3,
        walls: { a: { x: 1, y: 0, width: 1, height: 2 }, b: { x: 4, y: 0, width: 1, height: 1, at: 1 } },
      },
    })
    .view();
  expect(textMap(view, { columns: 20 }).slice(1, -1)).toEqual([
    '│          │',
    '│  ▒▒      │',
    '│  ▒▒      │',
  ]);
  expect(scene(view).areas).toMatchObject([
    { label: 'walls', rectangles: [{ x: 1, y: 0, width: 1, height: 2 }] },
  ]);
});

const WALL = { x: 0, y: 0, width: 5, height: 5 };
it.each([
  [
    { walls: { a: { ...WALL, x: 36 } } },
    /walls.a.width takes it off the map: it reaches x = 40.*Lower its x or its width/,
  ],
  [{ walls: { a: { ...WALL, y: 40 } } }, /walls.a.y takes it off the map/],
  [{ walls: { a: { x: 1, y: 1 } } }, /walls.a.width/],
  [{ walls: { a: { ...WALL, at: 5, until: 4 } } }, /walls.a.until \(4\) must not be before at \(5\)/],
  [{ walls: { a: { ...WALL, width: 40, height: 40 } } }, /walls leave no free cell/],
  [{ walls: { a: WALL }, start: { humans: WALL } }, /start.humans has no free cell.*move any wall off it/],
  [{ start: { food: { ...WALL, height: 41 } } }, /start.food.height takes it off the map/],
  [
    { interventions: { militia: { at: 1, set: { biteChance: 0 } }, milita: { at: 2 } } },
    /interventions.milita sets nothing. Did you mean militia/,
  ],
  [{ start: { human: WALL } }, /Did you mean humans/],
  [{ humans: 3000, start: { humans: WALL } }, /room for 2,500/],
  [{ interventions: { a: { at: 1, set: { width: 3 } } } }, /interventions.a.set.width/],
  [{ interventions: { a: { at: 1, set: { immunity: 70 } } } }, /immunity must be.*from 0 to 1/],
  [{ interventions: { a: { set: {} } } }, /interventions.a.at/],
])('refuses %j', (params, message) => {
  expect(() => zombie.create({ seed: 1, params })).toThrow(message);
});
