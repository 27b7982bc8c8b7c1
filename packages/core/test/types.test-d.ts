import { expectTypeOf, it } from 'vitest';
import {
  defineModel,
  param,
  randomPolicy,
  searchPolicy,
  type EventSink,
  type Model,
  type Playable,
} from '../src';

type CoinEvent = { type: 'tossed'; heads: boolean } | { type: 'dropped' };

const coin = defineModel({
  id: 'coin',
  rulesVersion: 1,
  params: param.group('A coin', {
    bias: param.number('Bias', { default: 0.5 }),
    limits: param.group('Limits', { tosses: param.nullable(param.integer('Tosses')) }),
    metal: param.choice('Metal', ['gold', 'tin'], { default: 'tin' }),
  }),
  metrics: { heads: { kind: 'number', meaning: 'Heads' }, won: { kind: 'boolean', meaning: 'Won' } },
  describe: (event: CoinEvent) => event.type,
  start: ({ bias }, rng, events: EventSink<CoinEvent>) => ({
    done: false,
    view: () => ({ bias }),
    actions: () => ['next'],
    apply: () => events.emit({ type: 'tossed', heads: rng.chance(bias) }),
    metrics: () => ({ heads: 0, won: false }),
  }),
});
const run = coin.create({ seed: 1, params: { limits: { tosses: 3 }, 'limits.tosses': 4 } });

it('infers parameters, views, metrics and events', () => {
  expectTypeOf(run.params.limits.tosses).toEqualTypeOf<number | null>();
  expectTypeOf(run.params.metal).toEqualTypeOf<'gold' | 'tin'>();
  expectTypeOf(run.view()).toEqualTypeOf<{ bias: number }>();
  expectTypeOf(run.metrics().won).toEqualTypeOf<boolean>();
  run.on('tossed', (event) => expectTypeOf(event.heads).toEqualTypeOf<boolean>());
  expectTypeOf(coin).toExtend<Model>();
});

it('refuses what the model does not have', () => {
  // @ts-expect-error There is no such event.
  run.on('spun', () => undefined);
  // @ts-expect-error There is no such parameter.
  coin.create({ seed: 1, params: { bais: 1 } });
  // @ts-expect-error A bias is a number.
  coin.create({ seed: 1, params: { bias: true } });
});

it("gives a policy written in place the view's type, and never costs the model its own", () => {
  const shared = {
    id: 'a',
    rulesVersion: 1,
    params: param.group('', { n: param.integer('', { default: 1 }) }),
    metrics: {},
    describe: () => '',
  };
  const rules = { done: false, actions: () => [], apply() {}, metrics: () => ({}) };
  defineModel({
    ...shared,
    start: ({ n }) => ({ ...rules, view: () => ({ n }) }),
    policies: {
      best: {
        version: 1,
        play: (game) => {
          expectTypeOf(game.view()).toEqualTypeOf<{ n: number }>();
          return [];
        },
      },
    },
  });
  const above = defineModel({
    ...shared,
    policies: { best: { version: 1, play: (game) => game.actions() } },
    start: ({ n }) => ({ ...rules, view: () => ({ n }) }),
  });
  expectTypeOf(above.create({ seed: 1 }).view()).toEqualTypeOf<{ n: number }>();

  const counting = (game: Playable<{ n: number }>) => [String(game.view().n)];
  const policies = { random: { version: 1, play: randomPolicy }, best: { version: 1, play: counting } };
  defineModel({ ...shared, policies, start: ({ n }) => ({ ...rules, view: () => ({ n }) }) });
  // @ts-expect-error The policy is for another view.
  defineModel({ ...shared, policies, start: ({ n }) => ({ ...rules, view: () => ({ m: n }) }) });
});

it('types a fork, a trial and a score like their run', () => {
  expectTypeOf(run.fork({ dice: 1 }).view()).toEqualTypeOf<{ bias: number }>();
  run.play((game) => {
    expectTypeOf(game.imagine().metrics().won).toEqualTypeOf<boolean>();
    return [];
  });
  run.play(searchPolicy({ score: ({ won, heads }) => (won ? heads : 0) }));
  // @ts-expect-error There is no such metric.
  run.play(searchPolicy({ score: ({ tails }) => tails }));
  // @ts-expect-error A trial cannot be saved, which would show its dice.
  run.imagine().save();
});

it('infers the players', () => {
  const duel = defineModel({
    id: 'duel',
    rulesVersion: 1,
    players: ['x', 'o'],
    params: param.group('', {}),
    metrics: { winner: { kind: 'text', meaning: '' } },
    describe: () => '',
    start: () => ({
      done: false,
      mover: () => 'x',
      view: (player) => ({ player }),
      actions: () => [],
      apply() {},
      metrics: () => ({ winner: 'x' }),
    }),
    score: ({ winner }, player) => {
      expectTypeOf(player).toEqualTypeOf<'x' | 'o'>();
      return Number(winner === player);
    },
  });
  const game = duel.create({ seed: 1 });
  expectTypeOf(duel).toExtend<Model>();
  expectTypeOf(game.mover).toEqualTypeOf<'x' | 'o' | undefined>();
  expectTypeOf(game.view('o')).toEqualTypeOf<{ player: 'x' | 'o' }>();
  game.play({ x: 'search', o: (side) => [side.view().player] });
  game.play({
    x: randomPolicy,
    o: searchPolicy({ score: ({ winner }, player) => Number(winner === player) }),
  });
  // @ts-expect-error There is no such player.
  game.play({ y: 'search' });
  // @ts-expect-error There is no such player.
  game.view('y');
});
