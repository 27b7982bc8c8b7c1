// What the four factories share.
import { param } from '@sims/core';
import { checkModel } from '@sims/core/testing';
import { extendHalloween, halloween } from '@sims/halloween';
import { extendRpg, rpg } from '@sims/rpg-party';
import { extendMaze, maze } from '@sims/rpsls-maze';
import { extendOutbreak, zombie } from '@sims/zombie-sim';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';

describe.each([
  ['halloween', halloween, extendHalloween, { rows: 2, columns: 2 }],
  ['maze', maze, extendMaze, { size: 5 }],
  ['rpg', rpg, extendRpg, { hours: 4 }],
  ['zombie', zombie, extendOutbreak, { timesteps: 9 }],
])('a mod of %s', (_, stock, factory, small) => {
  const extend = (mod) => factory({ id: 'mine', rulesVersion: 1, ...mod });
  const policies = Object.keys(stock.policies).filter((name) => name !== 'search');
  const storyOf = (model, seed, policy) => {
    const run = model.create({ seed });
    const events = [];
    run.onAny((event) => events.push([event, model.describe(event)]));
    run.play(policy, { maxSteps: 300 });
    return [events, run.history, run.view(), run.metrics()];
  };

  it('that adds nothing plays the stock runs', () => {
    const mod = extend({});
    for (let seed = 0; seed < (isRelease ? 10 : 2); seed++) {
      for (const policy of policies.length > 0 ? policies : [undefined])
        expect(storyOf(mod, seed, policy)).toEqual(storyOf(stock, seed, policy));
    }
    const partsOf = ({ params, metrics, policies }) => JSON.stringify([params.list(), metrics, policies]);
    expect(partsOf(mod)).toBe(partsOf(stock));
  });

  const own = {
    params: param.group('Mine', { luck: param.integer('Luck', { default: 3, min: 0 }) }),
    metrics: {
      told: { kind: 'number', meaning: 'Events', sum: () => true },
      over: { kind: 'boolean', meaning: 'Whether it is over', measure: ({ done }) => done },
    },
    presets: { small: { meaning: 'Small and lucky', params: { ...small, luck: 9 } } },
  };

  it.each(['replay', 'copy'])('keeps the contract with parts of its own, forked by %s', (fork) => {
    checkModel(extend({ ...own, fork }), { params: small, seeds: isRelease ? [1, 2] : [1] });
  });

  it('has its own parameters and metrics after the stock ones, and measures them unheard too', () => {
    const mod = extend(own);
    expect(Object.keys(mod.params.defaults)).toEqual([...Object.keys(stock.params.defaults), 'luck']);
    expect(Object.keys(mod.metrics)).toEqual([...Object.keys(stock.metrics), 'told', 'over']);
    const [events] = storyOf(mod, 1, policies[0]);
    const unheard = mod.create({ seed: 1 }).play(policies[0], { maxSteps: 300 });
    expect(unheard.metrics()).toMatchObject({ told: events.length, over: true });
  });

  it('lays params over a preset, and saves the values and not the name', () => {
    const mod = extend(own);
    const save = mod.create({ seed: 1, preset: 'small', params: { luck: 1 } }).save();
    expect(save).toEqual(mod.create({ seed: 1, params: { ...small, luck: 1 } }).save());
    expect(mod.presets.small.meaning).toBe('Small and lucky');
    expect(() => mod.create({ seed: 1, preset: 'smal' })).toThrow(
      expect.objectContaining({
        code: 'UNKNOWN_PRESET',
        message: expect.stringContaining('Did you mean small?'),
      }),
    );
    expect(() => stock.load(save)).toThrow(/mine/);
  });

  const [taken] = Object.keys(stock.metrics);
  it.each([
    [{ id: stock.id }, /has the id of a stock model/],
    [{ id: 'Zombie' }, /has the id of a stock model/],
    [{ id: undefined }, /needs an id/],
    [{ rulesVersion: undefined }, /rulesVersion/],
    [{ metric: {} }, /"metric", which this factory does not take. Did you mean metrics/],
    [{ params: { luck: 3 } }, /needs a group for its params/],
    [
      { params: param.group('', { [Object.keys(small)[0]]: param.integer('', { default: 1 }) }) },
      /as the stock model has. Rename it/,
    ],
    [{ params: param.group('', { luck: param.integer('') }) }, /luck/],
    [{ metrics: { [taken]: own.metrics.told } }, /already. Rename its own/],
    [{ metrics: { told: { kind: 'number', meaning: '' } } }, /either measure or sum/],
    [{ presets: { easy: { luck: 1 } } }, /preset easy to be { meaning/],
    [{ presets: { easy: { meaning: '', params: { luck: 1 } } } }, /fault in its preset easy.*luck/],
  ])('is told what to change in mistake %#', (mod, message) => {
    expect(() => extend(mod)).toThrow(
      expect.objectContaining({ code: 'INVALID_MODEL', message: expect.stringMatching(message) }),
    );
  });

  it('is told when an event of its own has no sentence', () => {
    expect(() => extend({}).describe({ type: 'howled' })).toThrow(/"howled" of its own. Give it a describe/);
    expect(extend({ describe: ({ type }) => `It ${type}.` }).describe({ type: 'howled' })).toBe('It howled.');
  });
});
