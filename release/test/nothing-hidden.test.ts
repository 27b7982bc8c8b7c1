// Mods, loaded games and dealt games give the right result or a refusal, in every family.
import { REDRAW } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { extendHalloween, halloween, HalloweenDialogue, Zombie } from '@sims/halloween';
import { extendRpg, quest, questOf, Warrior } from '@sims/rpg-party';
import { extendMaze, GESTURES, maze, Pauli } from '@sims/rpsls-maze';
import { extendOutbreak, Human } from '@sims/zombie-sim';
import { describe, expect, it } from 'vitest';

class Planner extends Pauli {
  meet({ rng }) {
    this.plan = rng.pick(GESTURES);
  }
  throwGesture() {
    return this.plan;
  }
}
class Lurker extends Zombie {
  act(turn) {
    if (this.isCoiled) super.act(turn);
    this.isCoiled = turn.rng.chance(0.5);
  }
}
class Gambler extends Warrior {
  luck = this.world.rng.float();
}

const withRedraw = (Kind, redraw) =>
  class extends Kind {
    [REDRAW](rng) {
      redraw(this, rng);
    }
  };
const mod = { id: 'secretive', rulesVersion: 1, fork: 'copy' };

describe.each([
  [
    'maze',
    Planner,
    (Kind) => extendMaze({ ...mod, physicists: { pauli: Kind } }),
    (one, rng) => one.meet({ rng }),
  ],
  [
    'halloween',
    Lurker,
    (Kind) => extendHalloween({ ...mod, monsters: { zombie: Kind } }),
    (one, rng) => Object.assign(one, { isCoiled: rng.chance(0.5) }),
  ],
  [
    'quest',
    Gambler,
    (Kind) => questOf(extendRpg({ ...mod, adventurers: { warrior: Kind } })),
    (one, rng) => Object.assign(one, { luck: rng.float() }),
  ],
])('a mod of %s whose class draws and hides', (_, Kind, modWith, redraw) => {
  it('cannot be imagined until that class redraws', () => {
    expect(() => modWith(Kind).create({ seed: 1 }).imagine()).toThrow(/\[REDRAW\].*hidesNothing: true/);
    const game = modWith(withRedraw(Kind, redraw)).create({ seed: 1 });
    expect(game.imagine().view()).toEqual(game.view());
  });
});

it("a mod's constructor may draw what the view shows", () => {
  const model = questOf(extendRpg({ ...mod, adventurers: { warrior: Gambler }, hidesNothing: true }));
  expect(model.create({ seed: 1 }).imagine().done).toBe(false);
});

it.each(['walked', Symbol('walked')])("an outbreak's mod cannot give its humans a field (%#)", (name) => {
  class Counter extends Human {
    walk(range) {
      this[name] = (this[name] ?? 0) + 1;
      return super.walk(range);
    }
  }
  const model = extendOutbreak({ ...mod, Human: Counter });
  const advice = /field walked in Counter.*columns: \{ walked: Int32Array \}/;
  expect(() => model.create({ seed: 1 }).step()).toThrow(advice);
  expect(() => checkModel(model)).toThrow(advice);
});

it('a mod knows its saves by what its monsters have left, and upgrades them', () => {
  const healing = (amount, rest) => {
    class Healer extends Zombie {
      act(turn) {
        this.heal(amount);
        super.act(turn);
      }
    }
    return extendHalloween({ ...mod, monsters: { zombie: Healer }, ...rest });
  };
  const params = { rows: 1, columns: 1, scenario: { homes: [[{ kind: 'zombie', health: 500 }]] } };
  const save = healing(1)
    .create({ seed: 1, params })
    .play(() => ['attack 1'])
    .save();
  expect(() => healing(2).load(save)).toThrow(expect.objectContaining({ code: 'RULES_CHANGED' }));
  expect(healing(2, { rulesVersion: 2, upgrade: (old) => old }).load(save).history).toEqual(['attack 1']);
});

describe('a dialogue of a loaded game', () => {
  function reopened(...commands) {
    const first = halloween.create({ seed: 7, params: { 'player.health': { min: 9000, max: 9000 } } });
    const dialogue = new HalloweenDialogue(first, () => {});
    for (const command of commands) dialogue.hear(command);
    const game = halloween.load(JSON.parse(JSON.stringify(first.save())));
    const lines = [];
    return { game, lines, dialogue: new HalloweenDialogue(game, (line) => lines.push(line)) };
  }

  it('takes back whole commands', () => {
    const { game, lines, dialogue } = reopened('go 2,2', 'go 3,3', 'north');
    const lengths = [1, 2, 3].map(() => dialogue.hear('undo') ?? game.history.length);
    expect(lengths).toEqual([4, 2, 0]);
    expect(lines).toContain('You take back "go 2,2".');
  });

  it.each([
    ['east', ['east', 'east']],
    ['attack 1 x2', Array(4).fill('attack 1')],
  ])('does %s again', (command, history) => {
    const { game, dialogue } = reopened(command);
    dialogue.hear('again');
    expect(game.history).toEqual(history);
  });

  it.each([halloween, maze, quest])('of $id tells each turn once, begun or not', (model) => {
    const linesAfter = (prepare) => {
      const [game, lines] = [model.create({ seed: 7 }), []];
      const dialogue = model.show.dialogue(game, (line) => lines.push(line));
      prepare(dialogue);
      lines.length = 0;
      dialogue.hear(game.actions()[0]);
      return lines;
    };
    const told = linesAfter((dialogue) => dialogue.begin());
    expect(told).not.toEqual([]);
    expect([
      linesAfter(() => {}),
      linesAfter((dialogue) => dialogue.hear('help') ?? dialogue.begin()),
    ]).toEqual([told, told]);
  });
});

it('deals only games of Halloween that can be won, where create takes its seed as it is', () => {
  const games = [0, 1, 2, 3].map((seed) => ({ seed, preset: 'hard' }));
  expect(games.map(halloween.create).every(halloween.show.isFair)).toBe(false);
  expect(games.map(halloween.deal).every((game) => game.play('best').metrics().won)).toBe(true);
});
