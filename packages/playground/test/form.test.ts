import { defineModel, param } from '@sims/core';
import { halloween } from '@sims/halloween';
import { rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { draggedCells } from '../src/drawing/dragged-cells';
import { Form } from '../src/form/form';
import { keyOf } from '../src/form/kind-key';
import { copyOfKind, newValue } from '../src/form/new-value';
import { specAt, without, withValue } from '../src/form/param-values';
import { spanOf } from '../src/form/slider-span';
import { LONGEST_WAIT_MS, PAUSE_MS } from '../src/form/throttle';
import { linkTo } from '../src/navigation/link';

const WALL = { x: 20, y: 0, width: 1, height: 40 };

/** A form whose runs open at once, unless `hangs`. `starts` has those that it asked for. */
function formOf(model, given = {}, { hangs = false } = {}) {
  const page = { model };
  const starts = [];
  let run;
  const runOf = (seed, params) => {
    const start = { seed, params: structuredClone(model.params.resolve(params)) };
    const presenter = { start, progress: { count: 0 } };
    run = { page, presenter, link: linkTo(model, start), key: (run?.key ?? 0) + 1 };
    return run;
  };
  const open = (seed, params) => form.follow(runOf(seed, params), startRun);
  const startRun = async (seed, params, method) => {
    starts.push({ seed, params, method });
    await (hangs ? new Promise(() => {}) : undefined);
    open(seed, params);
  };
  const form = new Form(runOf('7', given), startRun);
  return { form, starts, open, play: () => run.presenter.progress.count++ };
}

function errorsOf(model, values) {
  const { form } = formOf(model);
  for (const [name, value] of Object.entries(values)) form.set(name, value);
  form.validate();
  return form.errors;
}

describe("a slider's span", () => {
  it.each([
    [zombie, 'humans', 30, [0, 200, 1]],
    [zombie, 'humans', 1_000_000, [0, 10_000_000, 100_000]],
    [zombie, 'biteChance', 0.8, [0, 1, 0.01]],
    [zombie, 'immunity', 0.001, [0, 1, 0.01]],
    [zombie, 'walls.fence.x', 3, [0, 100, 1]],
    [rpg, 'hours', 2, [1, 48, 1]],
    [rpg, 'difficulty', 1, [0.01, 5, 0.01]],
    [rpg, 'combat.fatigue', 5, [1, 100, 1]],
    [halloween, 'rows', 3, [1, 20, 1]],
    [halloween, 'monsters.person.attack.min', -1, [-10, 10, 1]],
    [halloween, 'maxHealth', undefined, [1, 100, 1]],
    [maze, 'size', 7, [3, 15, 2]],
  ])('case %#: covers the useful part of the range', ({ params }, name, value, [min, max, step]) => {
    const usual = params.list().find((entry) => entry.name === name)?.value ?? undefined;
    expect(spanOf(params.find(name), usual, value)).toEqual({ min, max, step });
  });

  it('suits a tiny rate and a range far from zero, and is missing without bounds', () => {
    expect(spanOf(param.number('', { min: 0, max: 1 }), 3e-7, 3e-7)).toEqual({
      min: 0,
      max: 2e-6,
      step: 1e-8,
    });
    expect(spanOf(param.integer('', { min: 1900, max: 2100 }), 2000, 2000)).toEqual({
      min: 1900,
      max: 2100,
      step: 1,
    });
    expect(spanOf(param.number(''), 1, 1)).toBeUndefined();
  });
});

describe('sliding', () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());
  const settle = () => vi.advanceTimersByTimeAsync(3 * PAUSE_MS);

  it('starts the first and the last of many values, in one entry of the history', async () => {
    const { form, starts } = formOf(zombie);
    for (let humans = 31; humans <= 90; humans++) form.slide('humans', humans);
    await vi.advanceTimersByTimeAsync(1);
    expect(form.valueAt('humans')).toBe(90);
    await settle();
    expect(starts.map(({ seed, params, method }) => [seed, params.humans, method])).toEqual([
      ['7', 31, 'pushState'],
      ['7', 90, 'replaceState'],
    ]);
  });

  it('leaves a run that was played in the history', async () => {
    const { form, starts, play } = formOf(zombie);
    form.slide('humans', 31);
    await settle();
    play();
    form.slide('humans', 32);
    await settle();
    expect(starts.map(({ method }) => method)).toEqual(['pushState', 'pushState']);
  });

  it('does not wait for good on a run that never opens', async () => {
    const { form, starts } = formOf(zombie, {}, { hangs: true });
    for (const humans of [31, 32]) form.slide('humans', humans);
    await vi.advanceTimersByTimeAsync(LONGEST_WAIT_MS + PAUSE_MS);
    expect(starts.map(({ params }) => params.humans)).toEqual([31, 32]);
  });

  it('shows the seed of a run that overtakes its own', () => {
    const { form, open } = formOf(zombie, {}, { hangs: true });
    form.slide('humans', 31);
    open('8', { humans: 31 });
    expect(form.seed).toBe('8');
  });

  it('gives way to a link, and starts nothing that the model refuses', async () => {
    const { form, starts, open } = formOf(zombie);
    for (const humans of [31, 32]) form.slide('humans', humans);
    await vi.advanceTimersByTimeAsync(1);
    open('8', {});
    form.slide('minAge', 70);
    await settle();
    expect(starts).toHaveLength(1);
    expect(form.errors).toEqual({ minAge: 'Min age (70) must not be above Max age (60).' });
  });
});

describe('messages', () => {
  it('name each faulty field by its label', () => {
    expect(errorsOf(zombie, { biteChance: '2', 'walls.fence': { ...WALL, x: '' } })).toEqual({
      biteChance: 'Bite chance must be a number from 0 to 1, not 2.',
      'walls.fence.x': 'X must be a whole number of 0 or more, not empty.',
    });
    expect(errorsOf(halloween, { 'residents.min': '11', maxHealth: 'maxHealth' })).toEqual({
      'residents.min': 'Residents, min (11) must not be above Max (10).',
      maxHealth: 'Max health must be a whole number from 1 to 1,000,000,000, or empty, not "maxHealth".',
    });
  });

  it('stand at the nearest place that the form has', () => {
    expect(errorsOf(rpg, { party: ['rogue', 'cook'] })['party.1']).toMatch(/^Party 2 must be/);
    expect(errorsOf(rpg, { encounter: {} })).toEqual({ encounter: 'Encounter needs at least one monster.' });
    expect(errorsOf(rpg, { 'adventurers.warrior.rangedHit.max': '1' })).toEqual({
      'adventurers.warrior.rangedHit.min':
        'Adventurers, warrior, ranged hit must be 0: a Warrior always closes.',
    });
    expect(errorsOf(zombie, { interventions: 'a: {at: x}' }).interventions).toMatch(
      /^Interventions, a, at must/,
    );
  });

  it('go when a link opens, even one to the same run, while a restart keeps what was typed', () => {
    const { form, open } = formOf(zombie);
    form.set('humans', '50');
    open('7', {});
    expect(form.valueAt('humans')).toBe('50');
    form.set('humans', 'many');
    form.validate();
    open('7', {});
    expect([form.errors, form.valueAt('humans')]).toEqual([{}, 30]);
  });
});

describe('what is typed', () => {
  it.each([
    'vaccine: {at: 10, set: {immunity: 0.7}}',
    '{vaccine: {at: 10, set: {immunity: 0.7}}}',
    'Vaccine:\n  at: 10\n  set:\n    immunity: 0.7\n',
  ])('may be the text %j', (text) => {
    const { form } = formOf(zombie);
    form.set('interventions', text);
    expect(form.validate().interventions).toEqual({ vaccine: { at: 10, set: { immunity: 0.7 } } });
  });

  it('may name a kind in words, and be a list in lines', () => {
    const { form } = formOf(rpg, { 'bestiary.caveBear': rpg.params.defaults.bestiary.troll });
    form.set('encounter', 'Cave Bear: 2');
    form.set('party', '- rogue\n- warrior');
    expect(form.validate()).toMatchObject({ encounter: { caveBear: 2 }, party: ['rogue', 'warrior'] });
  });

  it('may have a decimal comma, unless that could part thousands', () => {
    const { form } = formOf(rpg);
    form.set('difficulty', '0,125');
    expect(form.validate().difficulty).toBe(0.125);
    expect(errorsOf(rpg, { difficulty: '1,500' }).difficulty).toMatch(/thousands/);
  });
});

describe('a preset', () => {
  it("keeps the form's own values, and takes back those of the preset before", () => {
    const { form } = formOf(rpg, { party: ['rogue'] });
    form.set('hours', '12');
    form.choosePreset('balanced');
    form.choosePreset('deadly');
    expect(rpg.params.changes(form.validate())).toEqual({ party: ['rogue'], hours: 12, difficulty: 1.25 });
    form.choosePreset('stroll');
    form.set('difficulty', '2');
    form.choosePreset('classic');
    expect(rpg.params.changes(form.validate())).toEqual({ party: ['rogue'], difficulty: 2 });
  });

  it("keeps the form's walls, and takes away those of the preset that the run has", () => {
    const presets = {
      fenced: { meaning: '', params: { walls: { fence: WALL } } },
      crowded: { meaning: '', params: { humans: 99 } },
    };
    const model = defineModel({
      id: 'town',
      rulesVersion: 1,
      params: zombie.params.spec,
      presets,
      metrics: {},
      start() {},
    });
    const { form } = formOf(model, { walls: { fence: WALL, mine: WALL } });
    form.choosePreset('crowded');
    expect(form.validate()).toEqual(zombie.params.resolve({ humans: 99, walls: { mine: WALL } }));
  });
});

describe('a new entry', () => {
  it('has a key for a name as people write it', () => {
    const names = ['Giant Rat', ' GIANT  RAT ', "Dr. O'Brien", 'giantRat', 'Élan 2', '?'];
    expect(names.map(keyOf)).toEqual(['giantRat', 'giantRat', 'drOBrien', 'giantRat', 'élan2', '']);
  });

  it('that is a copy is told under its own name', () => {
    const giantRat = copyOfKind(rpg.params.find('bestiary.wolf'), rpg.params.defaults.bestiary.wolf);
    const params = { bestiary: { giantRat }, encounter: { giantRat: 3 }, encounterChance: 95, hours: 3 };
    const game = rpg.create({ seed: 1, params });
    const foes = new Set();
    game.onAny((event) => event.foes && foes.add(event.foes));
    game.play();
    expect([...foes]).toEqual(['3 Giant Rats']);
  });

  it.each([
    [zombie, 'walls.fence'],
    [zombie, 'interventions.vaccine'],
    [zombie, 'start.humans'],
    [rpg, 'party'],
    [halloween, 'scenario'],
  ])('case %#: is valid from the start', (model, name) => {
    const value = newValue(specAt(model.params.spec, name), model.params.defaults);
    expect(value).toBeTypeOf('object');
    expect(errorsOf(model, { [name]: value })).toEqual({});
  });
});

describe('drawing', () => {
  it('keeps a seed that was typed', async () => {
    const { form, starts } = formOf(zombie);
    form.setSeed('mine');
    await form.apply((values) => withValue(values, 'walls.fence', WALL));
    expect(starts).toMatchObject([{ seed: 'mine', params: { walls: { fence: WALL } } }]);
  });

  it('erases walls one by one from a map that was made too small for them', async () => {
    const { form, starts } = formOf(zombie, { walls: { a: WALL, b: WALL } });
    form.set('width', '10');
    for (const name of ['walls.a', 'walls.b']) await form.apply((values) => without(values, name));
    expect(starts.map(({ params }) => [params.width, Object.keys(params.walls)])).toEqual([
      [40, ['b']],
      [10, []],
    ]);
  });

  it('changes nothing for a rectangle that the model refuses', () => {
    const { form } = formOf(zombie);
    const cover = (values) => withValue(values, 'walls.all', { ...WALL, x: 0, width: 40 });
    expect(() => form.apply(cover)).toThrow(/^Walls leave no free cell/);
    expect(form.valueAt('walls')).toEqual({});
  });

  it('takes a drag from off the map, and neither a click nor a drag beside the map', () => {
    const drag = (x, y, toX, toY) =>
      draggedCells({ x, y }, { x: toX, y: toY }, { width: 200, height: 100 }, { columns: 20, rows: 10 });
    expect(drag(55, 110, 55, -10)).toEqual({ x: 5, y: 0, width: 1, height: 10 });
    expect(drag(51, 51, 58, 58)).toEqual({ x: 5, y: 5, width: 1, height: 1 });
    expect([drag(55, 55, 57, 56), drag(-5, 10, -9, 90)]).toEqual([undefined, undefined]);
  });
});
