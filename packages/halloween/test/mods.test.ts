import { checkModel } from '@sims/core/testing';
import { describe, expect, it } from 'vitest';
import {
  extendHalloween,
  halloween,
  Home,
  Monster,
  NerdBombs,
  solve,
  Status,
  Weapon,
  Zombie,
} from '@sims/halloween';
import { Adviser, planText } from '@sims/halloween/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { lay, monster, PERSON, seeds } from './lay';

const TRAITS = { health: { min: 60, max: 60 }, attack: { min: 8, max: 8 }, factors: {} };
const extend = (mod) => extendHalloween({ id: 'mine', rulesVersion: 1, fork: 'copy', ...mod });
/** A mod with one more monster, the Blob, that has these methods. */
const withBlob = (methods, mod) => {
  class Blob extends Monster {
    static traits = TRAITS;
    kind = 'Blob';
  }
  Object.assign(Blob.prototype, methods);
  return extend({ monsters: { blob: Blob }, ...mod });
};
const withDarts = (methods) => {
  class Darts extends Weapon {
    static traits = { modifier: { min: 1, max: 1 }, uses: 5 };
    kind = 'Darts';
  }
  Object.assign(Darts.prototype, methods);
  return extend({ weapons: { darts: Darts } });
};
const DARTS = { weapons: [{ kind: 'Darts' }] };
const types = (events) => events.map(({ type }) => type);

const healing = withBlob({
  act(turn) {
    this.heal(4);
    Monster.prototype.act.call(this, turn);
  },
});
const splitting = withBlob({
  onDefeated(turn) {
    if (this.attack > 2) for (const health of [20, 5]) turn.summon('Blob', { health, attack: 2 });
  },
});

describe('a monster', () => {
  it('acts in every turn of a rest, and heals no further than it began', () => {
    const { play, residents, events } = lay([[monster('Blob', 60, 8), PERSON]], {}, {}, healing);
    play('attack 1', 'rest 5');
    expect(events.filter(({ type }) => type === 'monsterHealed').map(({ amount }) => amount)).toEqual([
      4, 4, 2,
    ]);
    expect(residents()[0].health).toBe(60);
    expect(events.at(-1)).toMatchObject({ type: 'rested', turns: 5, damage: 40, candy: 5, health: 58 });
  });

  it('summons as it falls: the game is not won, and the newcomers are not hit but act at once', () => {
    const { game, play, residents, events } = lay([[monster('Blob', 10, 8)]], {}, {}, splitting);
    play('attack 1');
    expect(types(events)).toEqual([
      'attacked',
      'monsterSummoned',
      'monsterSummoned',
      'monsterTurned',
      'residentsActed',
    ]);
    expect(events[0].hits).toMatchObject([{ id: 1, damage: 10, health: 0 }]);
    expect(residents()).toMatchObject([{ kind: 'Person' }, { id: 2, health: 20 }, { id: 3, health: 5 }]);
    expect(game.metrics()).toMatchObject({ hostiles: 2, health: 97, won: false });
    play('attack 1', 'attack 1');
    expect(game.metrics()).toMatchObject({ hostiles: 0, won: true });
  });

  it('is counted however it falls or comes', () => {
    const unruly = withBlob({
      act({ rng, neighborhood, home, summon }) {
        rng.pick(neighborhood.homes.flatMap(({ residents }) => residents)).wound(rng.int(0, 150));
        if (home.residents.length < 12) summon(rng.pick(['Blob', 'Person', 'ghoul']));
      },
    });
    for (const seed of seeds(isRelease ? 40 : 5)) {
      const game = unruly.create({
        seed,
        params: { 'monsters.blob.weight': 5, 'player.health': { min: 3000, max: 3000 } },
      });
      game.subscribe(() => {
        const { hostiles, homes } = game.view();
        expect(hostiles).toBe(
          homes.flatMap(({ residents }) => residents).filter(({ hostile }) => hostile).length,
        );
      });
      game.play('random', { maxSteps: 100 });
    }
    checkModel(unruly, { params: { 'monsters.blob.weight': 5 }, seeds: isRelease ? [1, 2, 3] : [1] });
  });

  it("replaces a stock kind's class, and keeps its row", () => {
    class Shambler extends Zombie {
      act() {}
    }
    const model = extend({ monsters: { zombie: Shambler } });
    const { game, play } = lay([[monster('Zombie', 90, 5)]], {}, {}, model);
    play('rest 3');
    expect([game.metrics().health, model.params.defaults]).toEqual([100, halloween.params.defaults]);
  });
});

describe('a weapon', () => {
  it('may hit the strongest alone', () => {
    const model = withDarts({
      aim: (residents) => residents.toSorted((a, b) => b.health - a.health).slice(0, 1),
    });
    const { play, events } = lay([[monster('Zombie', 45, 0), monster('Ghoul', 50, 0)]], DARTS, {}, model);
    play('attack 2');
    expect(events[0].hits).toMatchObject([
      { damage: 0, health: 45 },
      { damage: 10, health: 40 },
    ]);
  });

  it('may leave an affliction, which can win the game during a rest', () => {
    const model = withDarts({
      hit: (resident) =>
        resident.afflict({
          tick: (victim) => {
            victim.wound(10);
            return true;
          },
        }),
    });
    const { game, play } = lay([[monster('Zombie', 35, 5)]], DARTS, {}, model);
    play('attack 2', 'rest 1000');
    expect(game.metrics()).toMatchObject({ won: true, turns: 4, health: 85 });
  });
});

describe('a status', () => {
  const turnsWith = (makeStatus, ...actions) => {
    const model = withDarts({ hit: (resident) => resident.afflict(makeStatus()) });
    const { game, play } = lay([[monster('Zombie', 90, 5)]], DARTS, {}, model);
    play(...actions);
    return [game.view().homes[0].residents[0].health, game.metrics().health];
  };
  const statusThat = (onTurn, setup, stacks = false) =>
    Object.assign(new Status(setup), { name: 'mine', stacks, onTurn });
  function sting() {
    this.hurt(10);
  }

  it('works for its rounds, and replaces its like unless it stacks', () => {
    const actions = ['attack 2', 'attack 2', 'rest 5'];
    expect(turnsWith(() => statusThat(sting, { rounds: 3 }), ...actions)).toEqual([50, 65]);
    expect(turnsWith(() => statusThat(sting, { rounds: 3 }, true), ...actions)).toEqual([30, 65]);
  });

  it('costs its bearer turns, within a long rest too', () => {
    function stun() {
      this.skipTurn();
    }
    expect(turnsWith(() => statusThat(stun, { rounds: 3 }), 'attack 2', 'rest 6')).toEqual([90, 80]);
  });

  it.each([(status) => status.end(), ({ bearer }) => bearer.cure('mine')])('can end early: %#', (stop) => {
    function fade() {
      this.hurt(10);
      this.heal(1);
      if (this.bearer.hasStatus('mine')) stop(this);
    }
    expect(turnsWith(() => statusThat(fade), 'attack 2', 'rest 3')).toEqual([81, 80]);
  });
});

describe('the solver', () => {
  it.each([
    ['Blob overrides act', healing],
    ['Blob overrides onDefeated', splitting],
    ['Blob overrides damageFrom', withBlob({ damageFrom: () => 1 })],
    ['Blob overrides wound', withBlob({ wound() {} })],
    ['Darts overrides hit', withDarts({ hit() {} })],
    ['Darts overrides use', withDarts({ use() {} })],
  ])('answers unknown where %s', (reason, model) => {
    const view = model.create({ seed: 1 }).view();
    expect(solve(view)).toMatchObject({ verdict: 'unknown', plan: [] });
    expect(planText(view, solve(view)).join(' ')).toContain(reason);
  });

  it('answers unknown where a constructor treats some monsters in its own way', () => {
    class Armoured extends Zombie {
      constructor(setup) {
        super(setup.health > 60 ? { ...setup, factors: { ...setup.factors, hersheyKisses: 0 } } : setup);
      }
    }
    const outcomeOf = (health) => {
      const { game, play, residents } = lay(
        [[monster('Zombie', health, 0)]],
        {},
        {},
        extend({ monsters: { zombie: Armoured } }),
      );
      play('attack 1');
      return [residents()[0].health, solve(game.view()).verdict];
    };
    expect([outcomeOf(60), outcomeOf(70)]).toEqual([
      [50, 'winnable'],
      [70, 'unknown'],
    ]);
  });

  it('answers for a mod that adds only rows', () => {
    const { game } = lay([[monster('Blob', 30, 8)]], {}, {}, withBlob({ moan() {} }));
    expect(solve(game.view())).toMatchObject({ verdict: 'winnable', turns: 3 });
  });

  it('leaves best and hints to search, which wins what needs a rest first', () => {
    const { game } = lay([[monster('Blob', 60, 30)], [PERSON]], {}, {}, healing);
    const hint = new Adviser(game).hint();
    expect(game.actions().map((action) => action.split(' ')[0])).toContain(hint.action.split(' ')[0]);
    game.play('best');
    expect(game.metrics().won).toBe(true);
  });
});

it('is not undoable unless it says so', () => {
  expect([extend({}).undoable, extend({ undoable: true }).undoable]).toEqual([false, true]);
});

it('refuses a turn to a monster in a home that is in no game', () => {
  class Slime extends Zombie {
    onDefeated = (turn) => turn.summon('Zombie');
  }
  const home = new Home({ row: 1, column: 1 }, [
    new Slime({ id: 1, health: 1, attack: 1, candy: 1, factors: {} }),
  ]);
  expect(() => home.takeThrow(new NerdBombs(1, 1), 5)).toThrow(/in no game, so there is no turn.summon/);
});

class Bare extends Monster {
  kind = 'Bare';
}
class Mummy extends Monster {
  static traits = TRAITS;
  kind = 'Mummy';
}
class Sickly extends Mummy {
  static traits = { ...TRAITS, factors: { sourStraw: 2 } };
}

it.each([
  [() => extend({ monsters: { bare: Bare } }), /Give Bare its static traits = { health/],
  [
    () => extend({ monsters: { lich: Mummy } }),
    /monsters.lich, whose kind is "Mummy". Write readonly kind = 'Lich' in Mummy, or change the key/,
  ],
  [() => extend({ monsters: { mummy: NerdBombs } }), /a class that extends Monster, not NerdBombs/],
  [() => extend({ monsters: [Mummy] }), /monsters to be a table of classes/],
  [() => extend({ monsters: { mummy: Sickly } }), /monsters.mummy.factors.sourStraw.*sourStraws/],
  [
    () => withBlob({ act: (turn) => turn.summon('Blob') }),
    /one more Blob was summoned. Give the summoning an end/,
  ],
  [() => withBlob({ onDefeated: (turn) => turn.summon('Blob').wound(60) }), /Give the summoning an end/],
  [() => withBlob({ act: (turn) => turn.summon('Blb') }), /Cannot summon "Blb".*Blob/],
  [() => withBlob({ act: (turn) => turn.summon('Blob', { health: 0 }) }), /health must be above 0/],
  [
    () => withBlob({ act: (turn) => turn.deal(turn.params.fury) }),
    /deal takes a number of 0 or more, not undefined/,
  ],
])('says what to change in mistake %#', (make, message) => {
  expect(() => lay([[monster('Blob', 15, 1)]], {}, {}, make()).play('attack 1', 'attack 1')).toThrow(message);
});

describe('in words', () => {
  function said(model, line, player = {}) {
    const { game } = lay([[monster('Zombie', 90, 8), monster('Zombie', 80, 8)]], player, {}, model);
    const lines = [];
    const dialogue = model.show.dialogue(game, (text) => lines.push(text));
    dialogue.begin();
    lines.length = 0;
    dialogue.hear(line);
    return lines.join('\n');
  }
  const aimed = withDarts({ aim: (residents) => residents.slice(0, 1) });

  it('offers only the commands that the mod has', () => {
    expect(said(halloween, 'help')).toMatch(/inventory, par[^]*hint, undo +get a winning/);
    expect(said(aimed, 'help')).toMatch(/inventory +see[^]*hint +get a promising move\n/);
  });

  it('does not give as certain what its rules may change', () => {
    expect(said(halloween, 'look')).toContain('a turn here costs 16 health.');
    expect(said(healing, 'look')).toContain('a turn here costs 16 health, if none plays a trick.');
    expect(said(healing, 'attack 1 until clear', { health: 5 })).toContain('could kill you');
  });

  it('tells two of a kind apart', () => {
    expect(said(aimed, 'attack 2', DARTS)).toMatch(/damage to the Zombie; no harm to another Zombie\./);
  });
});
