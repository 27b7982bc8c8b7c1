import { describe, expect, it } from 'vitest';
import { COPY, defineModel, Observable, param, requireNext } from '../src';
import { checkModel } from '../src/testing';
import { diceRace, failure } from './dice-race';

/** Rolls a die at each step. `state` is whatever else a test wants it to hold, and `change` alters that at each step. */
class Roller {
  rolls = [];
  constructor(rng, events, state, change) {
    Object.assign(this, { rng, events, state, change: Object.freeze(change) });
  }
  get done() {
    return this.rolls.length >= 5000;
  }
  actions() {
    return ['next'];
  }
  apply() {
    this.events.emit({ type: 'rolled', roll: this.rolls[this.rolls.push(this.rng.int(1, 1e6)) - 1] });
    this.change(this.state);
  }
  view() {
    return { rolls: this.rolls.slice(-3), state: this.state };
  }
  metrics() {
    return {};
  }
}

function roller({ state = () => ({}), change = () => {}, ...definition } = {}) {
  const start = (_, rng, events) => new Roller(rng, events, state(), change);
  const shared = {
    id: 'roller',
    rulesVersion: 1,
    params: param.group('', {}),
    metrics: {},
    describe: () => 'Rolled.',
  };
  return defineModel({ ...shared, fork: 'copy', undoable: true, start, ...definition });
}
const after = (steps, run) => run.play(undefined, { maxSteps: steps });
const rolls = (run) => after(3, run).view().rolls;

describe.each(['copy', 'replay'])('a fork by %s', (fork) => {
  const model = roller({ fork });
  const midway = (seed = 1) => after(4, model.create({ seed }));

  it("has its parent's dice to come, or other dice that repeat", () => {
    const game = midway();
    const [same, other, again, third] = [undefined, 'a', 'a', 'b'].map((dice) => rolls(game.fork({ dice })));
    expect([same, again]).toEqual([rolls(game), other]);
    expect(new Set([...same, ...other, ...third]).size).toBe(9);
  });

  it('has no listeners, and cannot be made by one', () => {
    const [game, heard] = [midway(), []];
    game.onAny(() => heard.push('event'));
    game.subscribe(() => heard.push('change'));
    const twin = game.fork();
    twin.onAny(() => heard.push('own'));
    twin.step();
    game.onAny(() => game.fork());
    expect(heard).toEqual(['own']);
    expect(() => game.step()).toThrow(failure('STEP_IN_LISTENER', /cannot fork/));
  });

  it('saves its changes of dice, and loads', () => {
    const twin = after(2, after(2, midway().fork({ dice: 7 })).fork({ dice: 'b' }));
    const save = JSON.parse(JSON.stringify(twin.save()));
    expect(save).toMatchObject({
      formatVersion: 2,
      seed: '1',
      diceChanges: [
        { at: 4, dice: '7' },
        { at: 6, dice: 'b' },
      ],
    });
    expect([rolls(model.load(save)), midway().fork().save()]).toEqual([rolls(twin), midway().save()]);
  });

  it('undoes within its own dice, and back into those of its parent', () => {
    const twin = midway().fork({ dice: 'a' });
    const future = rolls(twin);
    for (let left = 3; left > 0; left--) twin.undo();
    expect(rolls(twin.fork())).toEqual(future);
    twin.undo();
    twin.step();
    expect([twin.save(), rolls(twin)]).toEqual([midway().save(), rolls(midway())]);
  });
});

it('forks a model of closures, and the dice of its policy with it', () => {
  const game = diceRace()
    .create({ seed: 1, params: { goal: 200 } })
    .play('random', { maxSteps: 9 });
  expect(game.fork().play('random').save()).toEqual(game.play('random').save());
});

it('undoes, and forks, without a set-up or a long replay', () => {
  const counts = { starts: 0, steps: 0 };
  const game = after(
    3500,
    roller({ state: () => counts.starts++, change: () => counts.steps++ }).create({ seed: 1 }),
  );
  const before = game.view().rolls;
  game.step();
  counts.steps = 0;
  game.fork();
  game.undo();
  expect([game.view().rolls, counts]).toEqual([before, { starts: 1, steps: 500 }]);
});

it('undoes past the copy that it went back to', () => {
  const game = after(1001, roller().create({ seed: 1 }));
  for (let left = 3; left > 0; left--) game.undo();
  expect(rolls(game)).toEqual(rolls(after(998, roller().create({ seed: 1 }))));
});

describe('copying', () => {
  const stateOfFork = (state) =>
    roller({ state: () => state, undoable: false })
      .create({ seed: 1 })
      .fork()
      .view().state;

  it('keeps prototypes, circles and views of one buffer, and shares what is frozen', () => {
    class Pet {}
    const [pet, frozen, bytes] = [new Pet(), Object.freeze({ big: 1 }), new Uint8Array(8).fill(3)];
    pet.owner = {
      pets: new Set([pet]),
      byName: new Map([[pet, [pet]]]),
      frozen,
      bytes,
      tail: bytes.subarray(4),
      Kind: Pet,
    };
    const twin = stateOfFork(pet);
    const { owner } = twin;
    owner.bytes[5] = 9;
    expect([
      twin instanceof Pet,
      twin === pet,
      owner.pets.has(twin),
      owner.byName.get(twin)[0] === twin,
    ]).toEqual([true, false, true, true]);
    expect([owner.frozen === frozen, owner.Kind, [...owner.tail], bytes[5]]).toEqual([
      true,
      Pet,
      [3, 9, 3, 3],
      3,
    ]);
  });

  it("keeps a subject's observers, and drops its listeners", () => {
    class Counter {
      count = 0;
      notify() {
        this.count++;
      }
    }
    const [subject, counter, heard] = [new Observable(), new Counter(), []];
    subject.attach(counter);
    subject.onAny((event) => heard.push(event));
    const twin = stateOfFork({ subject, counter });
    twin.subject.emit({ type: 'a' });
    expect([twin.counter.count, counter.count, heard]).toEqual([1, 0, []]);
  });

  class Safe {
    #contents;
    constructor(contents) {
      this.#contents = contents;
    }
    get contents() {
      return this.#contents;
    }
    fill(contents) {
      this.#contents = contents;
    }
  }

  it('lets a class with private fields copy itself, in a circle too', () => {
    class Copied extends Safe {
      [COPY](copy) {
        const twin = copy.pair(this, new Copied());
        twin.fill(copy(this.contents));
        return twin;
      }
    }
    const safe = new Copied([]);
    safe.contents.push(safe);
    const twin = stateOfFork(safe);
    expect([twin === safe, twin.contents[0] === twin]).toEqual([false, true]);
  });

  it.each([
    [{ pets: [{ bark() {} }] }, /rules\.state\.pets\[0\]\.bark: it is a function/],
    [{ safe: new Safe(1) }, /rules\.state\.safe: Safe has #private fields\. Give it a \[COPY\] method/],
    [
      {
        get now() {
          return 1;
        },
      },
      /rules\.state\.now: it is a getter/,
    ],
    [{ turns: (function* () {})() }, /rules\.state\.turns: it is a Generator/],
    [{ seen: new WeakSet() }, /it is a WeakSet/],
  ])('names the path of what it cannot copy (%#)', (state, message) => {
    expect(() => stateOfFork(state)).toThrow(failure('INVALID_MODEL', message));
  });
});

describe('checkModel finds a copy that', () => {
  class Tally {
    constructor(cell) {
      this.cell = cell;
    }
  }
  class Short extends Roller {
    get done() {
      return this.rolls.length >= 6;
    }
    apply(action) {
      requireNext(action);
      super.apply();
    }
    view() {
      return { count: this.state.cell.count };
    }
  }
  const check = (state) => () => {
    const start = (_, rng, events) => new Short(rng, events, state(), ({ cell }) => cell.count++);
    checkModel(roller({ start, undoable: false }));
  };

  it('shares what changes', () => {
    expect(check(() => new Tally({ count: 0 }))).not.toThrow();
    expect(check(() => Object.freeze(new Tally({ count: 0 })))).not.toThrow();
    class Shared extends Tally {
      [COPY]() {
        return this;
      }
    }
    expect(check(() => new Shared({ count: 0 }))).toThrow(/a fork leaves its parent alone/);
  });

  it('forgets something', () => {
    class Forgetful extends Tally {
      [COPY]() {
        return new Forgetful({ count: 0 });
      }
    }
    expect(check(() => new Forgetful({ count: 0 }))).toThrow(/a fork equals a replay/);
  });
});
