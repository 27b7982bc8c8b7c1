import { param, Rng } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { expect, it } from 'vitest';
import { extendOutbreak, Human, Zombie, zombie } from '@sims/zombie-sim';
import { isRelease } from '../../../scripts/tier.mjs';
import { records, seeds, STILL } from './watch';

const extend = (mod) => extendOutbreak({ id: 'mine', rulesVersion: 1, ...mod });

it('keeps a column with its agent through sorting, deaths, turning and forks', () => {
  const stamped = (Base) =>
    class extends Base {
      move() {
        if (this.world.timestep === 1) this.set('stamp', this.id / 2);
        super.move();
      }
    };
  const model = extend({
    Human: stamped(Human),
    Zombie: stamped(Zombie),
    columns: { stamp: Float32Array },
    fork: 'copy',
  });
  let run = model.create({
    seed: 1,
    params: { humans: 300, zombies: 10, width: 80, height: 80, timesteps: 40 },
  });
  while (!run.done) {
    run = run.fork();
    run.step('next');
    const agents = [...records(run.view().humans), ...records(run.view().zombies)];
    expect(agents.map(({ stamp }) => stamp)).toEqual(agents.map(({ id }) => id / 2));
  }
  expect(Math.min(run.metrics().turned, run.metrics().slain, run.metrics().diedOfAge)).toBeGreaterThan(5);
  checkModel(model, { seeds: isRelease ? [1, 2, 3] : [1] });
});

it('shows every agent what a look at all would, from before anyone moved', () => {
  let [before, rng, found] = [undefined, undefined, 0];
  const looking = (Base) =>
    class extends Base {
      move() {
        const [thing, within] = [rng.pick(Object.keys(before)), rng.pick([0, 1, 3, 10, 70, Infinity])];
        const expected = before[thing]
          .map(({ id = 0, x, y }) => ({ id, x, y, dx: x - this.x, dy: y - this.y }))
          .map((one) => ({ ...one, distance: Math.max(Math.abs(one.dx), Math.abs(one.dy)) }))
          .filter(({ id, distance }) => distance <= within && id !== this.id);
        const near = this.near(thing, within);
        const sorted = (sightings) => sightings.map((one) => JSON.stringify(one)).sort();
        expect(sorted(near)).toEqual(sorted(expected));
        expect(near).toEqual(near.toSorted((first, second) => first.distance - second.distance));
        expect(this.nearest(thing, within)).toEqual(near[0]);
        found += near.length;
        super.move();
      }
    };
  const model = extend({ Human: looking(Human), Zombie: looking(Zombie) });
  for (const seed of seeds(isRelease ? 25 : 8)) {
    rng = new Rng(seed);
    const size = { width: rng.pick([1, 9, 60, 3000]), height: rng.pick([2, 40, 500]) };
    const run = model.create({
      seed,
      params: { ...size, zombies: rng.int(0, 9), consumeItems: true, timesteps: 6 },
    });
    while (!run.done) {
      const view = run.view();
      before = Object.fromEntries(
        ['humans', 'zombies', 'food', 'water', 'medkits'].map((thing) => [thing, records(view[thing])]),
      );
      run.step('next');
    }
  }
  expect(found).toBeGreaterThan(1000);
});

it("lets an intervention set a mod's own parameter", () => {
  class Marcher extends Zombie {
    move() {
      this.go(1, 0, this.world.params.pace);
    }
  }
  const model = extend({
    Zombie: Marcher,
    params: param.group('Mine', { pace: param.integer('Pace', { default: 1 }) }),
  });
  const start = { zombies: { x: 0, y: 0, width: 1, height: 1 } };
  const run = model.create({
    seed: 1,
    params: {
      humans: 0,
      zombies: 1,
      timesteps: 4,
      start,
      interventions: { rush: { at: 2, until: 3, set: { pace: 10 } } },
    },
  });
  run.play();
  expect([...run.view().zombies.x]).toEqual([22]);
});

function eventsOf(model, params, seed = 1) {
  const run = model.create({ seed, params });
  const events = [];
  run.onAny((event) => events.push(event));
  run.play();
  return { run, events, ofType: (type) => events.filter((event) => event.type === type) };
}

/** A `Base` that does this just before it settles. */
const settling = (Base, before) =>
  class extends Base {
    settle() {
      before(this);
      super.settle();
    }
  };

it.each([
  ['listed', { fire: 'the great fire' }, 'the great fire', { diedOfFire: 1, zombiesDiedOfFire: 1 }],
  ['unlisted', undefined, 'fire', {}],
])('tells and counts a cause of death that is %s', (_, causes, words, counts) => {
  const burn = (agent) => agent.lose(1000, 'fire');
  const model = extend({
    Human: settling(Human, burn),
    Zombie: settling(Zombie, burn),
    causes,
    fork: 'copy',
  });
  const params = { ...STILL, humans: 1, zombies: 1, biteChance: 1 };
  const { run, events } = eventsOf(model, params);
  expect(events.slice(-3, -1).map(model.describe)).toEqual([
    `Zombie 2 dies of ${words} at (0, 0).`,
    `Human 1 dies of ${words} at (0, 0).`,
  ]);
  expect(run.metrics()).toMatchObject({ diedOfTheft: 0, diedOfBites: 0, turned: 0, ...counts });
  expect(model.show.series(run.metrics())).toMatchObject(counts);
  expect(model.show.summary(run).filter((line) => line === `  -1  died of ${words}`)).toHaveLength(2);
  checkModel(model, { params, seeds: [1] });
});

it.each([
  ['plague', [[100, 'plague'], [5], [5, 'fire']]],
  ['theft', [[99, 'plague'], [1]]],
  ['theft', [[100, 'plague'], [-10], [10]]],
  ['exhaustion', [[100, 'exhaustion']]],
])('blames the loss that took the last of the health: %s %#', (cause, losses) => {
  const suffer = (human) => {
    for (const [amount, name] of losses) {
      if (amount < 0) human.gain(-amount);
      else human.lose(amount, name);
    }
  };
  const { ofType } = eventsOf(extend({ Human: settling(Human, suffer) }), { ...STILL, humans: 1 });
  expect(ofType('humanDied')).toMatchObject([{ cause }]);
});

class Lingering extends Human {
  takeBite() {
    if (this.get('mark') === 0) this.set('mark', this.world.timestep + 5);
  }
  settle() {
    if (this.get('mark') === this.world.timestep) super.takeBite();
    super.settle();
  }
}
class Armoured extends Human {
  takeBite() {
    if (this.get('mark') === 1) super.takeBite();
    this.set('mark', 1);
  }
}

it.each([
  ['the stock rules', zombie, 0],
  ['a slow bite', extend({ Human: Lingering, columns: { mark: Int32Array } }), 0],
  ['armour that stops one bite', extend({ Human: Armoured, columns: { mark: Int32Array } }), 1],
])('names the zombie whose bite turned a human, under %s', (_, model, nth) => {
  const { ofType } = eventsOf(model, { humans: 300, zombies: 40, width: 70, height: 70, timesteps: 40 });
  const bites = ofType('bitten');
  const turnings = ofType('turned');
  expect(turnings.length).toBeGreaterThan(30);
  expect(turnings.map((event) => event.zombie)).toEqual(
    turnings.map(({ human }) => bites.filter((bite) => bite.human === human)[nth].zombie),
  );
});

it.each([undefined, 9])('names the biter that a mod gives, or none: %s', (biter) => {
  const model = extend({ Human: settling(Human, (human) => human.takeBite(biter)) });
  expect(eventsOf(model, { ...STILL, humans: 1 }).ofType('turned')).toMatchObject([
    { zombie: biter ?? null },
  ]);
});

const moving = (move) => ({
  Human: class extends Human {
    move() {
      move(this);
    }
  },
});
class Secretive extends Human {
  #secret = 0;
  move() {
    this.go(1, 0, this.#secret++);
  }
}
class Feverish extends Human {
  fever = 0;
}

it.each([
  [{ Human: Zombie }, /needs Human to be a class that extends Human, not Zombie/],
  [
    { Human: Feverish },
    /field fever in Feverish, which all its agents would share.*columns: { fever: Int32Array }/,
  ],
  [{ Human: class extends Secretive {} }, /has a field secret/],
  [moving((human) => human.lose(undefined)), /health of agent \d+ is NaN/],
  [{ causes: ['plague'] }, /needs its causes to be words, by name/],
  [{ causes: { age: 'time' } }, /cannot list age, which is a stock cause/],
  [moving((human) => human.lose(1, 7)), /lose takes a name for its cause, not 7/],
  [
    { causes: { plague: 'the plague' }, ...moving((human) => human.lose(1, 'plauge')) },
    /no cause of death "plauge".*plague/,
  ],
  [{ columns: { age: Int32Array } }, /cannot name a column age/],
  [{ columns: { fever: 0 } }, /columns.fever to be a class of typed array/],
  [{ human: Human }, /"human", which this factory does not take.*Human/],
  [moving((human) => human.get('fever')), /no column "fever".*Declare it/],
  [moving((human) => human.near('zombie', 3)), /Nobody can look for "zombie".*zombies/],
  [moving((human) => human.nearest('zombies')), /looks 0 steps or more, not undefined/],
  [moving((human) => human.go(1, 0, NaN)), /go takes a direction and 0 steps or more/],
])('says what to change in mistake %#', (mod, message) => {
  expect(() => extend(mod).create({ seed: 1 }).play()).toThrow(message);
});

it.each(['move', 'settle'])(
  'keeps a cursor on its agent, though %s has taken that from the crowd',
  (method) => {
    const pairs = [];
    class Watched extends Human {
      [method]() {
        const before = this.id;
        super[method]();
        pairs.push([before, this.id]);
      }
    }
    const watched = extendOutbreak({ id: 'watched', rulesVersion: 1, Human: Watched });
    const options = { seed: 1, params: { humans: 80, zombies: 20, stepCost: 5 } };
    const metrics = watched.create(options).play().metrics();
    expect([metrics.turned > 0, metrics.diedOfExhaustion > 0]).toEqual([true, true]);
    expect(pairs.filter(([before, after]) => before !== after)).toEqual([]);
    expect(metrics).toEqual(zombie.create(options).play().metrics());
  },
);
