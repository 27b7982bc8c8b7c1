import { checkName, countOf, matchName, type ParamProblem } from '@sims/core/internal';
import type { HalloweenParams } from './params';

export function* problemsOf(values: HalloweenParams): Generator<ParamProblem, undefined> {
  const { monsters, weapons, scenario, rows, columns } = values;
  for (const [name, { attack, factors }] of Object.entries(monsters)) {
    yield* checkAttack(`monsters.${name}.attack.min`, name, attack.min);
    yield* checkAttack(`monsters.${name}.attack.max`, name, attack.max);
    for (const [weaponName, factor] of Object.entries(factors)) {
      const at = `monsters.${name}.factors.${weaponName}`;
      yield* checkName(at, weaponName, 'kind of weapon', weapons);
      if (name === 'person' && factor !== 0) yield { at, problem: 'must be 0: no weapon harms a Person.' };
    }
  }
  if (!scenario?.homes) yield* checkWeights('monsters', monsters);
  if (!scenario?.player?.weapons) yield* checkWeights('weapons', weapons);

  if (scenario?.homes && scenario.homes.length !== rows * columns) {
    const needed = `${rows} × ${columns} (rows × columns) needs ${rows * columns}`;
    yield {
      at: 'scenario.homes',
      problem: `lists ${countOf(scenario.homes.length, 'home')}, but ${needed}.`,
    };
  }
  const [row = 1, column = 1] = scenario?.player?.home ?? [];
  if (row < 1 || row > rows || column < 1 || column > columns) {
    const problem = `must be from [1, 1] to [${rows}, ${columns}], not [${row}, ${column}].`;
    yield { at: 'scenario.player.home', problem };
  }
  for (const [index, { kind }] of (scenario?.player?.weapons ?? []).entries()) {
    yield* checkName(`scenario.player.weapons.${index}.kind`, kind, 'kind of weapon', weapons);
  }
  for (const [home, residents] of (scenario?.homes ?? []).entries()) {
    for (const [index, { kind, attack }] of residents.entries()) {
      yield* checkName(`scenario.homes.${home}.${index}.kind`, kind, 'kind of monster', monsters);
      yield* checkAttack(`scenario.homes.${home}.${index}.attack`, kind, attack ?? 0);
    }
  }
}

/** Turning a monster must never make a home worse. The solver's proofs rest on that. */
export function checkAttack(at: string, kind: string, attack: number): ParamProblem[] {
  if (matchName(kind, ['person']))
    return attack > 0 ? [{ at, problem: 'must be 0 or less: a Person gives candy.' }] : [];
  return attack < 0 ? [{ at, problem: 'must be 0 or more: only a Person gives candy.' }] : [];
}

function checkWeights(
  at: string,
  table: Readonly<Record<string, { readonly weight: number }>>,
): ParamProblem[] {
  return Object.values(table).some((kind) => kind.weight > 0)
    ? []
    : [{ at, problem: 'needs a kind whose weight is above 0.' }];
}
