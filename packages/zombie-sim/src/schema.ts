import { param, type Param } from '@sims/core';
import type { FieldsOf, ParamFields, Rectangle } from '@sims/core/internal';
import { checkParams, MOST_THINGS } from './check-params';
import { TIMESTEP_RULES, type ZombieParams } from './params';

const LONGEST_SIDE = 30_000;
const LONGEST_RUN = 1_000_000;
/** The kinds of a mod's own parameters that an intervention can set. */
const SETTABLE_KINDS = ['integer', 'number', 'boolean'];

const count = (meaning: string, value: number): Param<number> =>
  param.integer(meaning, { default: value, min: 0, max: MOST_THINGS });
const side = (meaning: string): Param<number> =>
  param.integer(meaning, { default: 40, min: 1, max: LONGEST_SIDE });
const health = (meaning: string, value: number, min = 0): Param<number> =>
  param.integer(meaning, { default: value, min, max: 1e12 });
const age = (meaning: string, value: number): Param<number> =>
  param.integer(meaning, { default: value, min: 0, max: 1e9 });
const range = (meaning: string, value: number): Param<number> =>
  param.integer(meaning, { default: value, min: 0, max: 1e6 });
const chance = (meaning: string, value: number): Param<number> =>
  param.number(meaning, { default: value, min: 0, max: 1 });

const timestep = (meaning: string, min: number): Param<number> =>
  param.integer(meaning, { min, max: LONGEST_RUN });

const rectangle: FieldsOf<Rectangle> = {
  x: param.integer('Its column furthest west', { min: 0 }),
  y: param.integer('Its row furthest south', { min: 0 }),
  width: param.integer('Its cells from west to east', { min: 1 }),
  height: param.integer('Its cells from south to north', { min: 1 }),
};
const until = param.optional(timestep('Its last timestep; without one, it holds for good', 1));
const wall = param.group('A wall', {
  ...rectangle,
  at: param.optional(timestep('Its first timestep; without one, it stands from the set-up', 0)),
  until,
});
const area = (things: string): Param<Rectangle | undefined> =>
  param.optional(param.group(`Where ${things} start`, rectangle));

const fields: FieldsOf<Omit<ZombieParams, 'interventions'>> = {
  humans: count('Humans at the start', 30),
  zombies: count('Zombies at the start', 5),
  timesteps: param.integer('Length of the run', { default: 30, min: 0, max: LONGEST_RUN }),
  width: side('Cells from west to east'),
  height: side('Cells from south to north'),
  food: count('Items of food', 10),
  water: count('Items of water', 10),
  medkits: count('Medic kits', 5),
  foodGain: health('Health that food gives a human', 30),
  waterGain: health('Health that water gives a human', 50),
  medkitGain: health('Health that a medic kit gives a human', 100),
  consumeItems: param.boolean('Whether an item serves one human and is gone', { default: false }),
  startHealth: health('Health of every human, and of the first zombies', 100, 1),
  minAge: age('Least age at the start', 20),
  maxAge: age('Greatest age at the start', 60),
  lifespan: age('Greatest age that a human lives to', 80),
  humanRange: range('Most steps that a human walks in a timestep', 6),
  zombieRange: range('Most steps that a zombie walks in a timestep', 3),
  stepCost: health('Health that a human pays for a step', 1),
  biteChance: chance('Chance that the human is bitten, and not the zombie slain', 0.8),
  selfishChance: chance('Chance that one of two humans robs the other', 0.5),
  theft: health('Health that a thief takes', 20),
  help: health('Health that each of two humans gains by helping', 10),
  zombieBite: health('Health that each of two zombies loses', 10),
  immunity: chance('Chance that a bite does not take', 0),
  walls: param.table('Rectangles that nobody can enter, by name', wall),
  start: param.group('Rectangles to start in, in place of the whole map', {
    humans: area('humans'),
    zombies: area('zombies'),
    food: area('items of food'),
    water: area('items of water'),
    medkits: area('medic kits'),
  }),
};

/** `own` are a mod's parameters. */
export function paramsFor(own: ParamFields): Param<ZombieParams> {
  const stockRules = TIMESTEP_RULES.map((name) => [name, fields[name]] as const);
  const ownRules = Object.entries(own).filter(([, { kind }]) => SETTABLE_KINDS.includes(kind));
  const settable = [...stockRules, ...ownRules].map(
    ([name, spec]) => [name, param.optional({ ...spec, default: undefined })] as const,
  );
  const intervention = param.group('An intervention', {
    at: timestep('Its first timestep', 0),
    until,
    set: param.group('The values that hold meanwhile', Object.fromEntries(settable)),
  });
  // Of two that begin together, the later in the table wins.
  const interventions = param.table('Other values for some timesteps, by name', intervention, {
    ordered: true,
  });
  return param.group('A zombie outbreak', { ...fields, interventions }, { check: checkParams });
}
