import { checkModel, transcript } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { maze, MazeDialogue } from '@sims/rpsls-maze';
import { parseAction, summary, textMap } from '@sims/rpsls-maze/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { EXAMPLE, lay, seeds } from './lay';

it.each([{}, { policy: 'best', params: { size: 5, heroHealth: 500 } }])(
  'keeps the contract with %j',
  (options) => {
    expect(() => checkModel(maze, { ...options, seeds: isRelease ? [1, 2, 3] : [1] })).not.toThrow();
  },
);

it.each([
  ['lost', {}, 'up rock rock rock rock up scissors scissors scissors scissors scissors'],
  [
    'won',
    { heroHealth: 900 },
    'up rock rock rock rock up scissors scissors scissors scissors scissors scissors scissors scissors scissors scissors scissors up lizard lizard lizard lizard lizard lizard lizard lizard lizard lizard lizard left spock spock up spock spock spock left',
  ],
])('repeats the golden %s game', async (name, params, actions) => {
  const text = transcript(maze, { seed: 'golden', params, policy: () => actions.split(' ') });
  await expect(text).toMatchFileSnapshot(`golden/${name}.txt`);
});

it.each([
  ['easy', 0.8, 0.92],
  ['normal', 0.6, 0.75],
  ['hard', 0.35, 0.5],
])('has a preset %s, which greedy wins in %f to %f of mazes', (preset, low, high) => {
  const games = seeds(isRelease ? 2000 : 200).map((seed) => maze.create({ seed, preset }).play('greedy'));
  const share = games.filter((game) => game.metrics().won).length / games.length;
  expect(share).toBeGreaterThan(low);
  expect(share).toBeLessThan(high);
});

describe('words', () => {
  function talk(game, ...lines) {
    const said = [];
    const dialogue = new MazeDialogue(game, (line) => said.push(line));
    dialogue.begin();
    said.length = 0;
    lines.forEach((line) => dialogue.hear(line));
    return said.join('\n');
  }

  it.each([
    ['D', 'down'],
    ['Left', 'left'],
    ['SP', 'spock'],
    ['sci', 'scissors'],
    ['throw Rock', 'rock'],
    ['map', undefined],
  ])('reads %j as %j', (line, action) => {
    expect(parseAction(line, lay().game.view())).toBe(action);
  });

  it.each([
    ['s', /Scissors or Spock\?/],
    ['r', /Do you mean Rock\?/],
    ['L', /Do you mean Lizard\?/],
    ['right', /Nobody leaves a duel/],
    ['rok', /Did you mean rock\?/],
    ['hint', /Try "paper".*100\.0%/],
    ['help', /Spock vaporizes Rock/],
  ])('answers %j in a duel at no cost', (line, answer) => {
    const { game, play } = lay();
    play('down');
    expect([talk(game, line), game.history]).toEqual([expect.stringMatching(answer), ['down']]);
  });

  it("shows the maze before every move, and in each round of a duel with the physicist's habits", () => {
    const { game } = lay();
    talk(game, 'd');
    const round = talk(game.fork(), 'pa');
    expect(round).toMatch(/1 {3}@ D D +\| throws +beaten by\n.*\| Rock +100% +Paper, Spock\n/);
    expect(round).toContain('Dirac has 20 health.');
    expect(talk(game, 'pa', 'pa')).toMatch(
      /favourites\n {2}1 {3}@ D D [^]*Hero \(@\) is at 11, with 230 health\.$/,
    );
  });

  it.each(['easy', 'normal', 'hard'])('fits the opening and every turn of %s in 80 × 24', (preset) => {
    const height = (lines) => lines.flatMap((line) => line.match(/.{1,79}(?: |$)/g) ?? ['']).length;
    for (const seed of seeds(isRelease ? 40 : 8)) {
      const [game, said] = [maze.create({ seed, preset }), []];
      new MazeDialogue(game, (line) => said.push(line)).begin();
      // The host adds the question of the name, a title, a line on help, an empty line and the prompt.
      expect(height(said.splice(0))).toBeLessThanOrEqual(19);
      for (const turns = game.follow('greedy'); !turns.next().done;)
        expect(height(said.splice(0))).toBeLessThanOrEqual(21);
    }
  });

  it('writes addresses with a comma once a number can have two digits', () => {
    const lastLine = (size) =>
      textMap(maze.create({ seed: 1, params: { size, start: [size + 1, 1] } }).view()).at(-1);
    expect([lastLine(7), lastLine(9)]).toEqual([
      expect.stringContaining('at 81,'),
      expect.stringContaining('at 10,1,'),
    ]);
  });

  it.each([
    ['  ', 'Hero'],
    [' Zoë de la Tour ', 'Zoë de la Tour'],
    ['a\x1b[2J\nb', 'a\\u001b[2J\\u000ab'],
  ])('shows the name %j as %j', (heroName, shown) => {
    expect(lay('rock', { heroName }).game.view().hero.name).toBe(shown);
  });

  it('judges choices apart from luck', () => {
    const games = [1, 2, 3, 4].map((seed) => maze.create({ seed, params: EXAMPLE }).play('best'));
    expect(new Set(games.map((game) => game.metrics().won)).size).toBe(2);
    for (const game of games)
      expect(summary(game).slice(1)).toEqual([
        'Best play had a chance of 48.9% in this maze.',
        'No choice cost any of it: the rest was luck.',
      ]);

    const { game, play } = lay('rock', { heroHealth: 50 });
    play('down', 'rock', 'lizard');
    expect(summary(game).slice(2)).toEqual([
      'Apart from luck, 1 of 3 choices cost 100.0 points of winning chance.',
      'The dearest, at 100.0 points, was Lizard against Dirac, where Paper was best.',
    ]);
  });
});
