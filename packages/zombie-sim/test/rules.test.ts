import { Observable, Rng } from '@sims/core';
import { describe, expect, it, vi } from 'vitest';
import { Human, zombie, Zombie } from '@sims/zombie-sim';
import { isRelease } from '../../../scripts/tier.mjs';
import { healths, records, seeds, share, STILL, watch } from './watch';

const HARMLESS = { help: 0, theft: 0, zombieBite: 0 };

function walks(params, kind) {
  const [before, after] = watch({ ...STILL, ...HARMLESS, ...params }).views.map((view) =>
    records(view[kind]),
  );
  return before.map((from, index) => {
    const to = after[index];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    return { from, to, dx, dy, steps: Math.max(Math.abs(dx), Math.abs(dy)) };
  });
}

describe('the start', () => {
  it('draws cells and ages evenly, with both bounds', () => {
    const { view } = watch({
      humans: 600,
      zombies: 0,
      width: 3,
      height: 2,
      minAge: 4,
      maxAge: 6,
      timesteps: 0,
      food: 300,
    });
    const humans = records(view.humans);
    for (const age of [4, 5, 6]) expect(share(humans, (human) => human.age === age)).toBeCloseTo(1 / 3, 1);
    for (const things of [humans, records(view.food)]) {
      expect([...new Set(things.map(({ x, y }) => `${x}${y}`))].sort()).toEqual([
        '00',
        '01',
        '10',
        '11',
        '20',
        '21',
      ]);
    }
  });
});

describe('moving', () => {
  it.each([
    ['humans', { humanRange: 6 }, 6],
    ['zombies', { zombieRange: 3 }, 3],
  ])('takes %s in 8 directions and up to their range, evenly', (kind, range, most) => {
    const all = walks({ [kind]: 40_000, width: 30_000, height: 30_000, ...range }, kind);
    const moved = all.filter(({ steps }) => steps > 0);
    expect(moved.every(({ dx, dy }) => dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy))).toBe(true);
    for (let steps = 0; steps <= most; steps++)
      expect(Math.abs(share(all, (walk) => walk.steps === steps) - 1 / (most + 1))).toBeLessThan(0.01);
    const direction = ({ dx, dy }) => `${Math.sign(dx)},${Math.sign(dy)}`;
    const directions = new Set(moved.map(direction));
    expect(directions.size).toBe(8);
    for (const one of directions)
      expect(Math.abs(share(moved, (walk) => direction(walk) === one) - 1 / 8)).toBeLessThan(0.01);
  });

  it('stops at the wall without sliding, and charges only the steps really walked', () => {
    const all = walks(
      { humans: isRelease ? 1000 : 150, width: 5, height: 4, humanRange: 1_000_000, stepCost: 3 },
      'humans',
    );
    for (const { from, to, dx, dy, steps } of all) {
      expect(dx === 0 || dy === 0 || Math.abs(dx) === Math.abs(dy)).toBe(true);
      expect([0, 4].includes(to.x) || [0, 3].includes(to.y)).toBe(true);
      expect([to.x <= 4 && to.y <= 3, to.health, to.age]).toEqual([true, 100 - 3 * steps, from.age + 1]);
    }
  });

  it('leaves only 2 of the 8 directions open in a corridor', () => {
    const all = walks({ humans: 8000, width: 1, height: 30_000, humanRange: 1 }, 'humans');
    expect(Math.abs(share(all, ({ steps }) => steps > 0) - 1 / 8)).toBeLessThan(0.015);
  });

  it('is free for zombies', () => {
    expect(
      new Set(
        walks({ zombies: 50, width: 99, height: 99, zombieRange: 9 }, 'zombies').map(({ to }) => to.health),
      ),
    ).toEqual(new Set([100]));
  });
});

describe('frailty', () => {
  it('lets a human reach the lifespan, but not pass it', () => {
    const { metrics, ofType } = watch({ ...STILL, humans: 1, minAge: 0, maxAge: 0, timesteps: 200 });
    expect(metrics).toMatchObject({ diedOfAge: 1, steps: 81, agentSteps: 81 });
    expect(ofType('humanDied')).toMatchObject([{ cause: 'age', age: 81 }]);
  });

  it('counts exhaustion, at exactly 0 too, before age', () => {
    const params = {
      ...STILL,
      humans: 2000,
      width: 30_000,
      height: 30_000,
      humanRange: 1,
      stepCost: 100,
      minAge: 80,
      maxAge: 80,
    };
    const { diedOfExhaustion, diedOfAge } = watch(params).metrics;
    expect(diedOfExhaustion + diedOfAge).toBe(2000);
    expect(diedOfExhaustion / 2000).toBeCloseTo(0.5, 1);
  });

  it('keeps the frail from meeting anybody', () => {
    const { events } = watch({ ...STILL, humans: 2, zombies: 1, food: 1, minAge: 80, maxAge: 80 });
    expect(events.map(({ type }) => type)).toEqual([
      'timestepStarted',
      'humanDied',
      'humanDied',
      'timestepEnded',
    ]);
  });
});

describe('contacts', () => {
  it('lets two humans help each other', () => {
    expect(healths(watch({ ...STILL, humans: 3, selfishChance: 0, help: 7 }).view.humans)).toEqual([
      114, 114, 114,
    ]);
  });

  it('lets either of two humans rob the other, evenly', () => {
    const results = seeds(2000).map((seed) =>
      healths(watch({ ...STILL, humans: 2, selfishChance: 1 }, seed).view.humans).join(),
    );
    expect(new Set(results)).toEqual(new Set(['120,80', '80,120']));
    expect(share(results, (result) => result === '120,80')).toBeCloseTo(0.5, 1);
  });

  it('turns a bitten human, who keeps its id and the health that it now has', () => {
    const { view, metrics } = watch({ ...STILL, humans: 1, zombies: 1, biteChance: 1, food: 1 });
    expect(records(view.zombies)).toMatchObject([
      { id: 1, health: 130 },
      { id: 2, health: 100 },
    ]);
    expect(metrics).toMatchObject({ turned: 1, finalHumans: 0, finalZombies: 2 });
  });

  it('slays a zombie that does not bite, once however many strike it', () => {
    const { view, metrics, ofType } = watch({ ...STILL, ...HARMLESS, humans: 3, zombies: 1, biteChance: 0 });
    expect([ofType('struck').length, metrics.slain, healths(view.humans)]).toEqual([3, 1, [100, 100, 100]]);
  });

  it('lets a zombie bite one human while it takes its fatal blow from another', () => {
    const runs = seeds(2000).map(
      (seed) => watch({ ...STILL, humans: 2, zombies: 1, biteChance: 0.5 }, seed).metrics,
    );
    expect(share(runs, ({ slain, turned }) => slain === 1 && turned === 1)).toBeCloseTo(0.5, 1);
  });

  it('keeps a bitten human a human until the timestep is settled', () => {
    const { view, ofType } = watch({ ...STILL, humans: 2, zombies: 1, biteChance: 1, selfishChance: 0 });
    expect([ofType('brawled'), healths(view.zombies)]).toEqual([[], [110, 110, 100]]);
  });

  it('makes zombies bite each other to death', () => {
    const { views, metrics } = watch({ ...STILL, zombies: 3, timesteps: 99 });
    expect(healths(views[1].zombies)).toEqual([80, 80, 80]);
    expect(metrics).toMatchObject({ diedOfBites: 3, steps: 5, agentSteps: 15 });
  });

  it('gives every human every item beside it, again and again, and a zombie nothing', () => {
    const items = { food: 1, water: 2, medkits: 3, timesteps: 2 };
    expect(healths(watch({ ...STILL, ...HARMLESS, ...items, humans: 2 }).view.humans)).toEqual([960, 960]);
    const { view, events } = watch({ ...STILL, ...items, zombies: 1, consumeItems: true });
    expect([healths(view.zombies), view.water.count, events.length]).toEqual([[100], 2, 4]);
  });

  it('gives a consumed item to one human, picked evenly, and only once', () => {
    const params = { ...STILL, ...HARMLESS, humans: 3, water: 1, consumeItems: true, timesteps: 2 };
    const runs = seeds(isRelease ? 3000 : 750).map((seed) => watch(params, seed));
    expect(runs[0].views.map(({ water }) => water.count)).toEqual([1, 0, 0]);
    const results = runs.map(({ view }) => healths(view.humans).join());
    for (const result of ['150,100,100', '100,150,100', '100,100,150'])
      expect(share(results, (one) => one === result)).toBeCloseTo(1 / 3, 1);
    expect(new Set(results).size).toBe(3);
  });
});

describe('settling', () => {
  const robbed = { ...STILL, humans: 2, selfishChance: 1, theft: 100 };

  it('sums gains and losses first', () => {
    expect(watch(robbed).metrics.diedOfTheft).toBe(1);
    expect(healths(watch({ ...robbed, food: 1 }).view.humans).sort()).toEqual([230, 30]);
  });

  it('lets a bitten human with no health die, not turn', () => {
    expect(watch({ ...robbed, zombies: 1, biteChance: 1 }).metrics).toMatchObject({
      diedOfTheft: 1,
      turned: 1,
    });
  });

  it('counts a fatal blow before bites', () => {
    const { metrics } = watch({ ...STILL, humans: 1, zombies: 2, biteChance: 0, zombieBite: 100 });
    expect(metrics).toMatchObject({ slain: 2, diedOfBites: 0 });
  });

  it('keeps health exact far past 32 bits', () => {
    const params = { ...STILL, humans: 1, medkits: 100, medkitGain: 999_999_999_999, timesteps: 10 };
    expect(healths(watch(params).view.humans)).toEqual([999_999_999_999_100]);
  });
});

it('has ended at the start with no timesteps, or with nobody', () => {
  expect(zombie.create({ seed: 1, params: { timesteps: 0 } }).done).toBe(true);
  expect(zombie.create({ seed: 1, params: { humans: 0, zombies: 0 } }).done).toBe(true);
});

describe('agents who are built by hand', () => {
  const worldOf = (params) => ({
    params: zombie.params.resolve(params),
    rng: new Rng(1),
    events: new Observable(),
  });

  it('take what they are not given from the parameters', () => {
    const { x, y, health, age } = Human.create({ id: 1, y: 3 }, worldOf({ startHealth: 70 }));
    expect({ x, y, health, age }).toEqual({ x: 0, y: 3, health: 70, age: 40 });
    expect(() => Zombie.create({ id: 1, x: 40 }, worldOf())).toThrow(/from 0, 0 to 39, 39, not 40, 0/);
  });

  it('rob, bite and turn by the rules', () => {
    const world = worldOf({ biteChance: 1 });
    const types = [];
    world.events.onAny(({ type }) => types.push(type));
    const [thief, victim] = [1, 2].map((id) => Human.create({ id }, world));
    thief.rob(victim);
    thief.face(Zombie.create({ id: 3 }, world));
    expect([thief.health, thief.bitten, victim.health, victim.bitten]).toEqual([120, true, 80, false]);
    for (const human of [thief, victim]) human.settle();
    expect(types).toEqual(['robbed', 'bitten', 'turned']);
  });

  it('are of the class that is asked, and see nothing', () => {
    class Wary extends Human {}
    const human = Wary.create({ id: 1 }, worldOf());
    expect(human).toBeInstanceOf(Wary);
    expect(() => human.nearest('zombies', 3)).toThrow(/in no outbreak/);
  });
});

it('runs the methods of the exported classes', () => {
  const spies = [vi.spyOn(Human.prototype, 'attack'), vi.spyOn(Zombie.prototype, 'bite')];
  const { ofType } = watch({ humans: 100, zombies: 20 });
  expect(spies.map((spy) => spy.mock.calls.length)).toEqual([
    ofType('struck').length,
    ofType('bitten').length,
  ]);
  expect(ofType('struck').length).toBeGreaterThan(0);
  vi.restoreAllMocks();
});
