import { Observable, Rng } from '@sims/core';
import { describe, expect, it } from 'vitest';
import { bestGesture, Dirac, Game, GESTURES, maze, Physicist } from '@sims/rpsls-maze';
import { EXAMPLE, lay, seeds } from './lay';

const FEATS = [
  'Scissors cuts Paper',
  'Paper covers Rock',
  'Rock crushes Lizard',
  'Lizard poisons Spock',
  'Spock smashes Scissors',
  'Scissors decapitates Lizard',
  'Lizard eats Paper',
  'Paper disproves Spock',
  'Spock vaporizes Rock',
  'Rock crushes Scissors',
];
const feat = (winner, loser) => FEATS.find((text) => new RegExp(`^${winner} \\w+ ${loser}$`, 'i').test(text));

it.each(GESTURES.flatMap((mine) => GESTURES.map((theirs) => [mine, theirs])))(
  'plays %s against %s',
  (mine, theirs) => {
    const { game, play, events } = lay(theirs);
    play('down', mine);
    const [won, lost] = [feat(mine, theirs), feat(theirs, mine)];
    const healths = [lost ? 150 : 200, won ? 20 : 70];
    expect([game.view().hero.health, game.view().duel.health]).toEqual(healths);
    expect(maze.describe(events.at(-1))).toContain(
      `${won ?? lost ?? 'a tie'}. Hero ${healths[0]}, Dirac ${healths[1]}.`,
    );
  },
);

describe('set-up', () => {
  const views = seeds(2400).map((seed) => maze.create({ seed }).view());
  const STARTS = [1, 2, 3, 5, 6, 7].flatMap((line) => [
    [0, line, 'down'],
    [8, line, 'up'],
    [line, 0, 'right'],
    [line, 8, 'left'],
  ]);

  it.each(STARTS)('starts at %i%i one time in 24, with %s as the only move', (row, column, way) => {
    const count = views.filter(({ start }) => start.row === row && start.column === column).length;
    expect(Math.abs(count - 100)).toBeLessThan(35);
    const game = maze.create({ seed: 1, params: { start: [row, column] } });
    expect(game.actions()).toEqual([way]);
    game.step(way);
    expect(game.metrics()).toMatchObject({ moves: 1, duels: 1 });
  });

  it('starts nowhere else, and fills every cell but the centre evenly', () => {
    expect(new Set(views.map(({ start }) => `${start.row}${start.column}`)).size).toBe(24);
    expect(views.every(({ cells }) => /^[FCSDNP]{24}X[FCSDNP]{24}$/.test(cells.join('')))).toBe(true);
    const letters = views.flatMap(({ cells }) => cells).join('');
    for (const letter of 'FCSDNP')
      expect((letters.split(letter).length - 1) / (48 * 2400)).toBeCloseTo(1 / 6, 2);
  });

  it('reads a layout in lower case, with spaces, and a name without its accent', () => {
    const { game } = lay('rock', { layout: ['f c s', 'd x n', 'p p p'], 'physicists.Schrödinger.health': 5 });
    expect([game.view().cells, game.view().physicists.S.health]).toEqual([['FCS', 'DXN', 'PPP'], 5]);
  });
});

describe.each([
  ['F', 100, { spock: 20, lizard: 20, rock: 20, paper: 20, scissors: 20 }, 'rock', 1 / 2],
  ['C', 90, { spock: 35, lizard: 35, rock: 10, paper: 10, scissors: 10 }, 'lizard', 9 / 13],
  ['S', 80, { spock: 10, lizard: 35, rock: 35, paper: 10, scissors: 10 }, 'rock', 9 / 13],
  ['D', 70, { spock: 10, lizard: 10, rock: 35, paper: 35, scissors: 10 }, 'paper', 9 / 13],
  ['N', 60, { spock: 10, lizard: 10, rock: 10, paper: 35, scissors: 35 }, 'scissors', 9 / 13],
  ['P', 50, { spock: 35, lizard: 10, rock: 10, paper: 10, scissors: 35 }, 'spock', 9 / 13],
])('the physicist %s', (letter, health, chances, gesture, edge) => {
  const params = maze.params.resolve({
    size: 3,
    layout: [letter.repeat(3), `${letter}X${letter}`, letter.repeat(3)],
  });
  const inCell = (column) =>
    new Game(params, new Rng(1), new Observable()).maze.physicistAt({ row: 1, column });

  it('has its health, its frequencies and its best answer', () => {
    const [physicist, rng] = [inCell(1), new Rng(letter)];
    const thrown = seeds(30_000).map(() => physicist.throwGesture(rng));
    for (const one of GESTURES)
      expect(Math.abs(thrown.filter((other) => other === one).length / 300 - chances[one])).toBeLessThan(1);
    expect([physicist.health, bestGesture(chances)]).toEqual([
      health,
      { gesture, edge: expect.closeTo(edge, 12) },
    ]);
  });

  it('has several greetings', () => {
    expect(new Set([1, 2, 3].map((column) => inCell(column).greet().text)).size).toBe(3);
  });
});

describe('a duel', () => {
  it('gives the hero what the physicist fell below 0, with no cap', () => {
    const { game, play, events } = lay();
    play('down', 'paper', 'paper');
    expect([game.view().hero.health, game.view().cells[0], game.view().duel]).toEqual([230, '.DD', null]);
    expect(events.map(({ type }) => type)).toEqual([
      'moved',
      'duelStarted',
      'roundPlayed',
      'roundPlayed',
      'vaporized',
    ]);
  });

  it('meets a fresh clone in every cell', () => {
    const { game, play } = lay();
    play('down', 'paper', 'paper', 'right');
    expect(game.view().duel.health).toBe(70);
    const original = new Dirac(1, Dirac.traits);
    original.loseRound(50);
    const clone = original.clone(2);
    expect([clone.health, original.health, clone instanceof Dirac, clone instanceof Physicist]).toEqual([
      70,
      20,
      true,
      true,
    ]);
  });

  it('ends the game when the hero is at exactly 0', () => {
    const { game, play } = lay('rock', { heroHealth: 100 });
    play('down', 'rock', 'lizard', 'lizard');
    expect([game.done, game.metrics()]).toEqual([
      true,
      { won: false, health: 0, moves: 1, duels: 1, rounds: 3 },
    ]);
  });
});

it('lets the hero cross cleared cells freely, and win on X', () => {
  const { game, play } = lay();
  play('down', 'paper', 'paper', 'right', 'paper', 'paper', 'left', 'right', 'down');
  expect([game.done, game.metrics()]).toEqual([
    true,
    { won: true, health: 260, moves: 5, duels: 2, rounds: 4 },
  ]);
});

it.each([
  [[], 'right', /does not lead into the maze/],
  [[], 'rock', /nobody to duel/],
  [['down'], 'down', /Nobody leaves a duel/],
  [['down', 'paper', 'paper'], 'up', /No move leads out/],
  [[], 'D', /is no action/],
])('after %j refuses %s', (before, action, reason) => {
  const { game, play } = lay();
  play(...before);
  expect(() => game.step(action)).toThrow(reason);
});

it.each([
  [
    { layout: EXAMPLE.layout.with(1, 'NPFQDCS') },
    /row 2\) has "Q" in column 4\. A physicist is F, C, S, D, N or P/,
  ],
  [{ layout: EXAMPLE.layout.with(2, 'DFN') }, /row 3\) has 3 letters, but every row needs 7/],
  [{ layout: EXAMPLE.layout.with(3, 'CSFFFND') }, /the centre must be X/],
  [{ layout: EXAMPLE.layout.with(0, 'XNPDCSF') }, /X belongs only at the centre/],
  [{ layout: ['DDD', 'DXD', 'DDD'] }, /has 3 rows, but size is 7/],
  [{ start: [0, 4] }, /\[0, 4\] is no starting cell/],
  [{ start: [0, 0] }, /no starting cell/],
  [{ start: [1, 1] }, /no starting cell/],
  [{ start: [0] }, /a list of 2/],
  [{ 'physicists.curie.chances.rock': 20 }, /physicists.curie.chances must add up to 100, not 110/],
  [{ 'physicists.bohr.health': 1 }, /physicists.bohr.chances must add up to 100, not 0/],
  [{ size: 8 }, /must be odd/],
  [{ size: 17 }, /from 3 to 15/],
])('refuses %j', (params, message) => {
  expect(() => maze.create({ seed: 1, params })).toThrow(message);
});
