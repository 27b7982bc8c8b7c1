// The rules between an outbreak's parameters.
import { formatNumber, nearestName, type ParamProblem, type Rectangle } from '@sims/core/internal';
import { THINGS } from './looks';
import type { TimestepRules, Wall, ZombieParams } from './params';
import { startAreasOf } from './storage/start-area';

export const MOST_THINGS = 10_000_000;
const MOST_PER_CELL = 100;
/** Finding the ground between walls takes time by the square of their number. */
const MOST_WALLS = 1000;

export function checkParams(values: ZombieParams): ParamProblem | undefined {
  return (
    checkAges(values) ??
    checkCrowd(values, 'agents', ['humans', 'zombies']) ??
    checkCrowd(values, 'items', ['food', 'water', 'medkits']) ??
    checkHealthFits(values) ??
    problemsOfPlaces(values).next().value
  );
}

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
  const { humans, food, water, medkits, interventions } = values;
  const most = (rule: keyof TimestepRules): number =>
    Object.values(interventions).reduce(
      (greatest, { set }) => Math.max(greatest, set[rule] ?? 0),
      values[rule],
    );
  const mostGained =
    humans * Math.max(most('theft'), most('help')) +
    food * most('foodGain') +
    water * most('waterGain') +
    medkits * most('medkitGain');
  if (values.startHealth + values.timesteps * mostGained <= Number.MAX_SAFE_INTEGER) return undefined;
  const problem =
    'is too high for these gains: health could pass 2^53 and be rounded. Lower it, or the gains.';
  return { at: 'timesteps', problem };
}

/** Only the first is asked for, so a later one may rely on there being no earlier. */
function* problemsOfPlaces(values: ZombieParams): Generator<ParamProblem, undefined> {
  const walls = Object.entries(values.walls);
  if (walls.length > MOST_WALLS) {
    const counts = `has ${formatNumber(walls.length)} entries, and the limit is ${formatNumber(MOST_WALLS)}.`;
    yield { at: 'walls', problem: `${counts} Join those that touch.` };
  }
  for (const [name, wall] of walls) {
    yield* checkOnMap(`walls.${name}`, wall, values);
    yield* checkTimes(`walls.${name}`, wall);
  }
  for (const [name, intervention] of Object.entries(values.interventions))
    yield* checkTimes(`interventions.${name}`, intervention);
  yield* checkSpellings(values);

  const areas = startAreasOf(values);
  for (const thing of THINGS) {
    const [at, area, count] = [`start.${thing}`, values.start[thing], values[thing]];
    if (area) yield* checkOnMap(at, area, values);
    const { cells } = areas[thing];
    if (count <= cells * MOST_PER_CELL) continue;
    const room =
      cells === 0
        ? 'no free cell'
        : `room for ${formatNumber(cells * MOST_PER_CELL)}, at ${MOST_PER_CELL} a cell,`;
    yield area
      ? {
          at,
          problem: `has ${room} and ${thing} is ${formatNumber(count)}. Widen it, or move any wall off it.`,
        }
      : { at: 'walls', problem: `leave ${room} and ${thing} is ${formatNumber(count)}. Make them smaller.` };
  }
}

/** A misspelt name would make a new intervention that sets nothing, and a sweep of it would find no effect. */
function* checkSpellings({ interventions }: ZombieParams): Generator<ParamProblem> {
  const names = Object.keys(interventions);
  const isIdle = (name: string): boolean =>
    Object.values<unknown>(interventions[name]!.set).every((value) => value === undefined);
  // wave2 is no slip for wave1.
  const lettersOf = (name: string): string => name.replace(/\d/g, '');
  for (const name of names.filter(isIdle)) {
    const others = names.filter((other) => !isIdle(other) && lettersOf(other) !== lettersOf(name));
    const meant = nearestName(name, others);
    if (meant) yield { at: `interventions.${name}`, problem: `sets nothing. Did you mean ${meant}?` };
  }
}

function* checkOnMap(name: string, area: Rectangle, map: ZombieParams): Generator<ParamProblem> {
  for (const [from, size] of [
    ['x', 'width'],
    ['y', 'height'],
  ] as const) {
    const last = area[from] + area[size] - 1;
    if (last < map[size]) continue;
    const fault = `takes it off the map: it reaches ${from} = ${last}, and the map ends at ${map[size] - 1}.`;
    yield {
      at: `${name}.${area[from] < map[size] ? size : from}`,
      problem: `${fault} Lower its ${from} or its ${size}, or raise the map's ${size}.`,
    };
  }
}

function* checkTimes(
  name: string,
  { at = 0, until = Infinity }: Pick<Wall, 'at' | 'until'>,
): Generator<ParamProblem> {
  if (until < at) yield { at: `${name}.until`, problem: `(${until}) must not be before at (${at}).` };
}
