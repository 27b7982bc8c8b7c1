import { checkModel } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { Dirac, extendMaze, maze, odds, Physicist } from '@sims/rpsls-maze';
import { Adviser, textMap } from '@sims/rpsls-maze/internal';
import { always, seeds } from './lay';

const ROW = { health: 50, chances: always('rock') };
const LAID = { size: 3, layout: ['BBB', 'BXB', 'BBB'], start: [0, 1] };
const extend = (physicists) => extendMaze({ id: 'mine', rulesVersion: 1, fork: 'copy', physicists });

class Bohr extends Physicist {
  static traits = ROW;
  name = 'Bohr';
  greetings = [];
}

describe('a physicist that is only a row', () => {
  const params = {
    physicists: { einstein: { ...ROW, greeting: 'E = mc²' }, planck: { ...ROW, letter: 'k' } },
  };

  it('is drawn like the others, under its letter', () => {
    const view = maze.create({ seed: 1, params: { ...params, size: 15 } }).view();
    expect(Object.keys(view.physicists).join('')).toBe('FCSDNPEK');
    expect(textMap(view).join('')).toMatch(/E.*K|K.*E/);
  });

  it('stands in a layout, greets, and counts in the odds', () => {
    const game = maze.create({
      seed: 1,
      params: { ...params, ...LAID, layout: ['EKE', 'EXE', 'EEE'], start: [1, 0] },
    });
    expect(odds(game.view()).winChance).toBe(1);
    const sentences = [];
    game.onAny((event) => sentences.push(maze.describe(event)));
    expect(game.play('best').metrics().won).toBe(true);
    expect(sentences.join(' ')).toMatch(/Einstein.*E = mc²/);
  });

  it('keeps the contract', () => checkModel(maze, { params }));

  it.each([
    [{ planck: ROW }, /physicists.planck.letter is P, as that of pauli is. Give it another letter/],
    [{ xavier: ROW }, /is X, which marks the centre/],
    [{ bohr: { ...ROW, letter: '.' } }, /must be one capital letter/],
    [{ curei: { health: 5 } }, /did you mean curie/],
  ])('refuses %j', (physicists, message) => {
    expect(() => maze.create({ seed: 1, params: { physicists } })).toThrow(message);
  });
});

describe('a physicist that is a class', () => {
  it('meets the hero, and observes every round, the last one too', () => {
    const calls = [];
    class Watcher extends Bohr {
      meet = ({ hero }) => calls.push(hero.health);
      observe = ({ heroGesture, outcome }) => calls.push(`${heroGesture} ${outcome}`);
    }
    const game = extend({ bohr: Watcher }).create({ seed: 1, params: LAID });
    for (const action of ['down', 'rock', 'lizard', 'paper']) game.step(action);
    expect(calls).toEqual([200, 'rock tie', 'lizard loss', 'paper win']);
  });

  it('has exact odds while it keeps the stock rules', () => {
    expect(odds(extend({ bohr: Bohr }).create({ seed: 1, params: LAID }).view()).winChance).toBe(1);
  });

  it.each(['throwGesture', 'observe', 'meet', 'loseRound'])('has no odds once it overrides %s', (method) => {
    class Sly extends Bohr {
      [method]() {}
    }
    const view = extend({ bohr: Sly }).create({ seed: 1 }).view();
    expect(() => odds(view)).toThrow(
      expect.objectContaining({
        code: 'UNKNOWN_RULES',
        message: expect.stringContaining(`Sly overrides ${method}`),
      }),
    );
  });

  it('has no odds where a constructor treats some in its own way', () => {
    class Tough extends Bohr {
      constructor(id, row) {
        super(id, id === 8 ? { ...row, health: 500 } : row);
      }
    }
    expect(() => odds(extend({ bohr: Tough }).create({ seed: 1, params: LAID }).view())).toThrow(
      /Tough overrides/,
    );
  });

  it('is beaten by best and by hints, though its row lies about its habits', () => {
    class Liar extends Bohr {
      throwGesture = Object.freeze(() => 'lizard');
    }
    for (const seed of seeds(3)) {
      const game = extend({ bohr: Liar }).create({ seed, params: { ...LAID, heroHealth: 50 } });
      game.step('down');
      expect(['rock', 'scissors']).toContain(new Adviser(game).hint().action);
      expect(game.play('best').metrics().won).toBe(true);
    }
  });

  it('may not share a letter, and may choose its own', () => {
    class Debye extends Dirac {
      name = 'Debye';
    }
    class Lettered extends Debye {
      get letter() {
        return 'Y';
      }
    }
    expect(() => extend({ debye: Debye })).toThrow(
      /debye.letter is D, as that of dirac is. Give it another letter/,
    );
    expect(extend({ debye: Lettered }).create({ seed: 1 }).view().physicists.Y.name).toBe('Debye');
  });
});
