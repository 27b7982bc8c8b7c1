import { formatNumber, param, type Param, type ParamProblem, type ParamsOf } from '@sims/core';

const MOST_THINGS = 10_000_000;
const LONGEST_SIDE = 30_000;
const MOST_PER_CELL = 100;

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

const fields = {
  humans: count('Humans at the start', 30),
  zombies: count('Zombies at the start', 5),
  timesteps: param.integer('Length of the run', { default: 30, min: 0, max: 1_000_000 }),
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
};

export type ZombieParams = ParamsOf<typeof fields>;

export const params = param.group('A zombie outbreak', fields, {
  check: (values) =>
    checkAges(values) ??
    checkCrowd(values, 'agents', ['humans', 'zombies']) ??
    checkCrowd(values, 'items', ['food', 'water', 'medkits']) ??
    checkHealthFits(values),
});

function checkAges({ minAge, maxAge }: ZombieParams): ParamProblem | undefined {
  return minAge > maxAge
    ? { at: 'minAge', problem: `(${minAge}) must not be above maxAge (${maxAge}).` }
    : undefined;
}

function checkCrowd(
  values: ZombieParams,
  things: string,
  names: readonly ('humans' | 'zombies' | 'food' | 'water' | 'medkits')[],
): ParamProblem | undefined {
  const total = names.reduce((sum, name) => sum + values[name], 0);
  const { width, height } = values;
  if (total <= Math.min(MOST_THINGS, width * height * MOST_PER_CELL)) return undefined;

  const at = names.reduce((most, name) => (values[name] > values[most] ? name : most));
  const excess = `is too high: it makes ${formatNumber(total)} ${things}`;
  if (total > MOST_THINGS)
    return { at, problem: `${excess}, and the limit is ${formatNumber(MOST_THINGS)}.` };
  // Contacts grow with the square of the crowd.
  const enough = Math.ceil(Math.sqrt(total / MOST_PER_CELL));
  const advice = `A width and height of ${enough} would do.`;
  return {
    at,
    problem: `${excess} on a ${width} × ${height} map, and the limit is ${MOST_PER_CELL} a cell. ${advice}`,
  };
}

/** Health has no upper bound, so it must stay exact even for a human who meets everything in every timestep. */
function checkHealthFits(values: ZombieParams): ParamProblem | undefined {
  const { humans, theft, help, food, water, medkits, foodGain, waterGain, medkitGain } = values;
  const mostGained =
    humans * Math.max(theft, help) + food * foodGain + water * waterGain + medkits * medkitGain;
  if (values.startHealth + values.timesteps * mostGained <= Number.MAX_SAFE_INTEGER) return undefined;
  const problem =
    'is too high for these gains: health could pass 2^53 and be rounded. Lower it, or the gains.';
  return { at: 'timesteps', problem };
}
