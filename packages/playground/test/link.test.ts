import { defineModel, param, SimsError } from '@sims/core';
import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { migrateLink } from '../src/migrate';
import { linkTo, parseLink } from '../src/navigation/link';

const MODELS = [halloween, maze, rpg, zombie];
const SEEDED = { seed: 1, numRuns: isRelease ? 2000 : 100 };

it('reads back every link that it writes, through a browser’s address', () => {
  const text = fc.string({ unit: 'grapheme', minLength: 1 });
  const heroName = fc.constantFrom('a&b=c', '12', 'null', '[x', 'Zoë #1', '100%', 'a+b.');
  const actions = fc.array(fc.constantFrom('east', 'rock', 'attack 2'));
  const roundTrip = fc.property(text, heroName, actions, (seed, heroName, actions) => {
    const params = maze.params.resolve({ heroName });
    const { hash } = new URL(linkTo(maze, { seed, params }, actions), 'http://127.0.0.1/');
    expect(parseLink(hash, MODELS)).toMatchObject({ seed, params, actions });
  });
  fc.assert(roundTrip, SEEDED);
});

it("keeps a model's names and actions apart from a link's own", () => {
  const fields = { rules: param.text('', { default: 'old' }), actions: param.integer('', { default: 1 }) };
  const model = defineModel({ id: 'own', rulesVersion: 1, params: param.group('', fields), metrics: {} });
  const [params, actions] = [{ rules: 'new', actions: 3 }, ['go 2,3', 'x*2', '%2c', '%2c']];
  expect(parseLink(linkTo(model, { seed: '1', params }, actions), [model])).toMatchObject({
    params,
    actions,
  });
});

it.each([[undefined], [Array(17).fill('next')]])('refuses a link wherever it is cut', (actions) => {
  const link = linkTo(zombie, { seed: '123', params: { humans: 100 } }, actions);
  for (let length = link.indexOf('?') + 2; length < link.length; length++)
    expect(() => parseLink(link.slice(0, length), MODELS)).toThrow(
      length > link.indexOf('=') ? /cut short/ : SimsError,
    );
  expect(() => parseLink(link.replace('link=2', 'link=3'), MODELS)).toThrow(/version "3"/);
});

it.each([
  ['#/zombie?rules=1&seed=123&humans=100&actions=next%2A17', zombie, { humans: 100 }, Array(17).fill('next')],
  ['#/zombie?rules=1&link=2&seed=123&actions=next&end', zombie, {}, ['next']],
  ['#/maze?rules=1&seed=123&heroName=Jr%2E', maze, { heroName: 'Jr.' }, undefined],
])('turns the old link %s into the one that it writes now', (old, model, params, actions) => {
  const link = linkTo(model, { seed: '123', params }, actions);
  expect([migrateLink(old), migrateLink(link)]).toEqual([link, link]);
  expect(parseLink(old, MODELS)).toMatchObject({ seed: '123', params, actions });
});

it('refuses a link that is cut inside a name which begins like its seal', () => {
  const params = param.group('', { endurance: param.integer('', { default: 1 }) });
  const model = defineModel({ id: 'own', rulesVersion: 1, params, metrics: {} });
  const link = linkTo(model, { seed: '1', params: { endurance: 5 } });
  expect(parseLink(link, [model]).params).toEqual({ endurance: 5 });
  for (let length = link.indexOf('seed'); length < link.length; length++)
    expect(() => parseLink(link.slice(0, length), [model])).toThrow(/cut short/);
});

it.each(['.', ')', ').', ',', '!', '?', ']', '>', '"', '**', '_', '。', '”'])(
  'opens a link that a sentence ends with %s',
  (mark) => {
    const hashOf = (link) => new URL(link + mark, 'http://127.0.0.1/').hash;
    const link = linkTo(zombie, { seed: '7.', params: { humans: 100 } }, ['next']);
    expect(parseLink(hashOf(link), MODELS)).toEqual(parseLink(link, MODELS));
    expect(parseLink(hashOf('#/zombie'), MODELS).model).toBe(zombie);
  },
);

it('reads values as the command line does', () => {
  expect(parseLink('#/rpg?encounter={troll: 2}', MODELS).params.encounter).toEqual({ troll: 2 });
  expect(() => parseLink('#/zombie?humans=100,000', MODELS)).toThrow(/Write 100000 without the comma/);
  expect(() => parseLink('#/zombie?humans=1&humans=2', MODELS)).toThrow(/"humans" twice/);
});

it('gives a link or a typed error for any address', () => {
  const names = MODELS.flatMap(({ params }) =>
    params
      .list(params.defaults)
      .map(({ name }) => name)
      .slice(0, 12),
  );
  const name = fc.constantFrom(
    ...names,
    'seed',
    'actions',
    'rules',
    'diceChanges',
    '__proto__',
    'constructor.prototype.x',
    '',
  );
  const value = fc.oneof(
    fc.string(),
    fc.json(),
    fc.nat().map(String),
    fc.constantFrom('%', 'a*99999999999', '*'),
  );
  const address = fc
    .tuple(
      fc.constantFrom(...MODELS.map(({ id }) => id), '__proto__'),
      fc.array(fc.tuple(name, value), { maxLength: 3 }),
    )
    .map(([id, pairs]) => `#/${id}?${pairs.map((pair) => pair.join('=')).join('&')}`);
  const anyAddress = fc.property(fc.oneof(address, fc.string()), (hash) => {
    try {
      parseLink(hash, MODELS);
    } catch (error) {
      expect(error).toBeInstanceOf(SimsError);
    }
    expect({}.x).toBeUndefined();
  });
  fc.assert(anyAddress, SEEDED);
});

it("holds a save's moves and fingerprint, but only beside the save's own actions", () => {
  const game = halloween.create({ seed: 7 }).play(() => ['east', 'south']);
  game.markMove({ at: 0, count: 2 });
  const save = game.save();
  const { moves, fingerprint } = save;
  expect(parseLink(linkTo(halloween, save, save.actions), MODELS)).toMatchObject({ moves, fingerprint });
  expect(parseLink(linkTo(halloween, save, ['east']), MODELS).fingerprint).toBeUndefined();
});

it('upgrades a link of earlier rules, and asks no fingerprint of it', () => {
  const params = param.group('', { town: param.group('', { width: param.integer('', { default: 1 }) }) });
  const upgrade = ({ params, actions }) => ({
    params: { town: { width: params.map.size } },
    actions: actions.map((action) => action.replace('go', 'walk')),
  });
  const definition = { id: 'own', rulesVersion: 2, params, metrics: {} };
  const old = '#/own?rules=1&link=2&seed=7&map.size=4&actions=go%2A2&actions.fingerprint=00000-&end';
  const link = parseLink(old, [defineModel({ ...definition, upgrade })]);
  expect(link).toMatchObject({ seed: '7', params: { town: { width: 4 } }, actions: ['walk', 'walk'] });
  expect(link.fingerprint).toBeUndefined();
  expect(() => parseLink(old, [defineModel(definition)])).toThrow(/version "1" of the rules/);
  expect(() => parseLink(old, [defineModel({ ...definition, rulesVersion: 1 })])).toThrow(/no longer has/);
});
