import { expect, it } from 'vitest';
import { extendHalloween, halloween, HalloweenDialogue, Monster } from '@sims/halloween';
import { isRelease } from '../../../scripts/tier.mjs';
import { lay, monster, PERSON, seeds } from './lay';

function talk(game, options) {
  const said = [];
  const dialogue = new HalloweenDialogue(game, (line) => said.push(line), options);
  dialogue.begin();
  const opening = said.splice(0);
  const hear = (...lines) => {
    for (const line of lines) dialogue.hear(line);
    return said.splice(0).join('\n');
  };
  return { opening, hear, dialogue };
}

const street = (player, params) =>
  lay([[monster('Zombie', 75, 6)], [PERSON, PERSON], [monster('Vampire', 50, 1)]], player, params).game;
const attacks = (count, slot = 1) => new Array(count).fill(`attack ${slot}`);

it.each([
  ['attack 1 x5', attacks(5)],
  ['THROW kisses ×3', attacks(3)],
  ['t 1x2', attacks(2)],
  ['attack 1 x50', attacks(8)],
  ['attack 1 until clear', attacks(8)],
  ['throw 1', attacks(1)],
  ['go 1,3', ['east', 'east']],
  ['go to home 1 2', ['east']],
])('takes %j as ordinary actions, which one undo takes back', (line, actions) => {
  const game = street();
  const { hear } = talk(game);
  hear('rest 1', line);
  expect(game.save().actions).toEqual(['rest 1', ...actions]);
  hear('undo');
  expect(game.history).toEqual(['rest 1']);
});

it('heals in a haven and comes back', () => {
  const game = street({ health: 91 }, { maxHealth: 100 });
  const { hear } = talk(game);
  expect(hear('heal')).toMatch(/east to home 1,2.\nYou rest for 5 turns.*health 100.\n.*west to home 1,1/);
  expect([hear('heal'), hear('undo').split('\n')[0], game.history]).toEqual([
    'Your health is full.',
    'You take back "heal".',
    [],
  ]);
});

it('repeats the last command, and takes each repeat back alone', () => {
  const game = street();
  const { hear } = talk(game);
  hear('attack 1 x2', 'look', 'again', 'again', 'undo');
  expect(game.history).toEqual(attacks(4));
  hear('undo', 'attack 1', 'attack 1', 'undo');
  expect(game.history).toEqual(attacks(3));
});

it('tells several throws as one turn', () => {
  expect(talk(street()).hear('attack 1 x5').split('\n')).toEqual([
    'You throw HersheyKisses 5 times.',
    'You take 30 damage: health 70.',
    'Still standing: Zombie 25.',
  ]);
});

it.each([
  [['attack 1 until clear'], attacks(3)],
  [['attack 1 x9'], attacks(3)],
  [['attack 1', 'again', 'again', 'again'], attacks(3)],
  [
    ['rest 2', 'again'],
    ['rest 2', 'rest 1'],
  ],
])('stops %j before the turn that would kill', (lines, actions) => {
  const game = street({ health: 24 });
  expect(talk(game).hear(...lines)).toMatch(/the next turn here would kill you\.$/);
  expect([game.history, game.metrics().health]).toEqual([actions, 6]);
});

it('makes a last throw that wins, however little health is left', () => {
  const { game } = lay([[monster('Zombie', 20, 9)]], { health: 10 });
  talk(game).hear('attack 1 until clear');
  expect(game.metrics().won).toBe(true);
});

it('stops when the candy runs out, or harms nobody', () => {
  const weapons = [{ kind: 'ChocolateBars', modifier: 2 }];
  const { game } = lay([[monster('Zombie', 30, 1), monster('Vampire', 90, 1)], [monster('Zombie', 90, 1)]], {
    weapons,
  });
  const { hear } = talk(game);
  expect(hear('attack 2 until clear')).toMatch(/harms nobody/);
  expect(hear('e', 'attack 2 until clear')).toMatch(/slot is empty/);
  expect(game.history).toEqual([...attacks(2, 2), 'east', ...attacks(2, 2)]);
});

it('sees death coming in a mod whose monster hits harder than it shows', () => {
  class Brute extends Monster {
    static traits = { health: { min: 500, max: 500 }, attack: { min: 1, max: 1 }, factors: {} };
    kind = 'Brute';
    act(turn) {
      turn.deal(30);
    }
  }
  const mod = extendHalloween({ id: 'brutes', rulesVersion: 1, monsters: { brute: Brute } });
  const { game } = lay([[{ kind: 'Brute' }]], {}, {}, mod);
  const { hear } = talk(game, { attended: true });
  expect(hear('rest 9')).toMatch(/kill you in 4 turns/);
  hear('attack 1 until clear');
  expect(game.metrics()).toMatchObject({ turns: 3, health: 10 });
});

it('asks a person before a rest that would kill, and a script never', () => {
  const game = street({ health: 24 });
  const { hear, dialogue } = talk(game, { attended: true });
  expect([hear('rest 4'), dialogue.prompt]).toEqual([
    expect.stringMatching(/kill you in 4 turns/),
    expect.stringMatching(/yes or no/),
  ]);
  hear('n');
  expect(game.history).toEqual([]);
  hear('rest 4', 'rest 3');
  expect(game.history).toEqual(['rest 3']);
  hear('rest', 'Y');
  expect(game.view().outcome).toBe('lost');
  const piped = street({ health: 24 });
  talk(piped).hear('rest 4');
  expect(piped.view().outcome).toBe('lost');
});

it.each([
  ['again', /nothing to do again/],
  ['attack 1 x0', /from x1 to x1000/],
  ['attack 1 x2.5', /from x1 to x1000/],
  ['attack 7 x2', /Slot 7 is empty/],
  ['rest x3', /Only an attack/],
  ['go', /Go where/],
  ['go 1,1', /there already/],
  ['go 2,1', /from 1,1 to 1,3/],
  ['heal', /no cap/],
  ['par', /^Par is 15 turns/],
])('answers %j at no cost', (line, answer) => {
  const game = street();
  expect([talk(game).hear(line), game.history]).toEqual([expect.stringMatching(answer), []]);
});

it.each(['easy', 'normal', 'hard'])('fits the opening and every turn of %s in 80 × 24', (preset) => {
  const height = (lines) => lines.flatMap((line) => line.match(/.{1,79}(?: |$)/g) ?? ['']).length;
  for (const seed of seeds(isRelease ? 150 : 10)) {
    const game = halloween.create({ seed, preset });
    const { opening, hear } = talk(game);
    // The host adds a title, a line on help, an empty line and the prompt.
    expect(height(opening)).toBeLessThanOrEqual(20);
    expect(opening.filter((line) => line.length > 79 && !line.startsWith('Danger'))).toEqual([]);
    const turns = game
      .fork()
      .play('careful')
      .history.map((action) => hear(action));
    expect(Math.max(...[...turns, hear('help')].map((text) => height(text.split('\n'))))).toBeLessThanOrEqual(
      21,
    );
  }
});
