import { checkModel, transcript } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import { halloween, HalloweenDialogue, solve } from '@sims/halloween';
import { parseAction, planText, textMap } from '@sims/halloween/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { example, lay, monster, MUMMY, PERSON, seeds } from './lay';

it.each([
  {},
  {
    policy: 'best',
    params: { rows: 1, columns: 2, maxHealth: 300, 'monsters.mummy': MUMMY, 'residents.max': 3 },
  },
])('keeps the contract with %j', (options) => {
  expect(() => checkModel(halloween, { ...options, seeds: isRelease ? [1, 2, 3] : [1] })).not.toThrow();
});

it('repeats the golden game', async () => {
  const actions =
    'south, east, attack 6, attack 5, attack 5, attack 1, attack 1, attack 1, rest 77, north, attack 10, attack 10, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, attack 1, west, attack 2, attack 4, attack 1, attack 1, attack 1'.split(
      ', ',
    );
  const text = transcript(halloween, {
    seed: 'golden',
    params: { rows: 2, columns: 2, 'residents.max': 6 },
    policy: () => actions,
  });
  await expect(text).toMatchFileSnapshot('golden/won.txt');
});

describe('policies', () => {
  it('greedy takes the gentlest home first, with the most damaging weapon', () => {
    const { game } = lay([[monster('Ghoul', 60, 20)], [monster('Werewolf', 15, 3)]], {
      weapons: [{ kind: 'ChocolateBars', modifier: 2 }],
    });
    expect(game.play('greedy').history).toEqual([
      'east',
      'attack 1',
      'attack 1',
      'west',
      'attack 2',
      'attack 2',
      'attack 2',
    ]);
  });

  it('greedy almost never wins a default game', () => {
    const games = seeds(isRelease ? 300 : 30).map((seed) => halloween.create({ seed }).play('greedy'));
    expect(games.filter((game) => game.done && !game.metrics().won)).toHaveLength(games.length);
  });

  it('best plays as greedy without a plan', () => {
    const [best, greedy] = ['best', 'greedy'].map((policy) =>
      lay([[monster('Vampire', 200, 20)]]).game.play(policy),
    );
    expect([best.done, best.history]).toEqual([true, greedy.history]);
  });
});

describe('words', () => {
  function talk(game, ...lines) {
    const said = [];
    const dialogue = new HalloweenDialogue(game, (line) => said.push(line));
    dialogue.begin();
    const opening = said.splice(0).join('\n');
    const requests = lines.map((line) => dialogue.hear(line));
    return { opening, said: said.join('\n'), requests };
  }

  it.each([
    [' E ', 'east'],
    ['go North', 'north'],
    ['REST', 'rest 1'],
    ['rest 1,000', 'rest 1000'],
    ['attack 02', 'attack 2'],
    ['attack Nerd Bombs', 'attack 2'],
    ['a straws', 'attack 3'],
    ['look', undefined],
  ])('reads %j as %j', (line, action) => {
    expect(parseAction(line, example().game.view())).toBe(action);
  });

  it('opens with the story, the map, the inventory and the residents', () => {
    expect(talk(example().game).opening).toMatch(
      /haven[^]*@\[2m {2}-24\][^]*2 NerdBombs 40 \(1\)[^]*Ghoul +60 health +20 attack +NerdBombs ×5/,
    );
  });

  it.each([
    ['atack 1', /Did you mean attack\?/],
    ['attack', /Attack with what/],
    ['attack axe', /not one slot or weapon/],
    ['attack chocolate', /You have no ChocolateBars/],
    ['attack 9', /Slot 9 is empty/],
    ['rest 2.5', /whole number/],
    ['east 2', /One home at a time/],
    ['west', /street ends/],
    ['look 9,9', /from 1,1 to 1,2/],
    ['undo', /nothing to undo/],
    ['save', /which file/],
    ['help', /rest 200/],
    ['hint', /^Try "attack \d"\. \w+ w/],
  ])('answers %j at no cost', (line, answer) => {
    const { game } = example();
    expect([talk(game, line).said, game.history]).toEqual([expect.stringMatching(answer), []]);
  });

  it('leaves saving and quitting to the program', () => {
    expect(talk(example().game, 'SAVE "My Game.json"', '', 'Quit').requests).toEqual([
      { type: 'save', file: 'My Game.json' },
      undefined,
      { type: 'quit' },
    ]);
  });

  it('tells a long rest in one line, and shows a haven', () => {
    const { game } = lay([[monster('Zombie', 10, 5), PERSON], [monster('Zombie', 50, 1)]]);
    expect(talk(game, 'attack 1', 'rest 200').said).toMatch(
      /is a haven: a turn here gives 2 health\.\nYou rest for 200 turns\. You get 400 candy: health 502\.$/,
    );
    expect(textMap(game.view())[1]).toMatch(/@\( +\+2\)/);
  });

  it('warns exactly when the next turn could be fatal', () => {
    const opening = (health) =>
      talk(lay([[monster('Ghoul', 50, 20)]], { health, weapons: [{ kind: 'NerdBombs' }] }).game).opening;
    expect(opening(20)).toMatch(/Danger: .*only slot 2/);
    expect(opening(21)).not.toContain('Danger');
  });

  it('tells a plan home by home', () => {
    const view = lay([[PERSON], [], [monster('Zombie', 30, 60)]]).game.view();
    expect(planText(view, solve(view)).slice(2)).toEqual([
      '1. Stay in home 1,1',
      '     rest 21',
      '2. Go east ×2 to home 1,3',
      '     attack 1 (HersheyKisses), 3 times',
    ]);
  });
});
