import { param, Rng } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { expect, it } from 'vitest';
import { extendOutbreak, Human, Zombie } from '@sims/zombie-sim';
import { isRelease } from '../../../scripts/tier.mjs';
import { records, seeds } from './watch';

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
