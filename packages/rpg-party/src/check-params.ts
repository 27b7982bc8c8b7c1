import { checkName, type ParamProblem } from '@sims/core/internal';
import type { AnyParams } from './params';
import type { FighterRow } from './traits';

export function* problemsOf({
  adventurers,
  bestiary: monsters,
  spells,
  encounter,
}: AnyParams): Generator<ParamProblem, undefined> {
  for (const [table, kinds] of Object.entries({ adventurers, bestiary: monsters })) {
    for (const [kind, traits] of Object.entries<FighterRow>(kinds)) {
      for (const [index, name] of traits.spells.entries())
        yield* checkName(`${table}.${kind}.spells.${index}`, name, 'spell', spells);
    }
  }
  const { rangedHit, spells: warriorSpells } = adventurers.warrior!;
  if (rangedHit.max > 0)
    yield { at: 'adventurers.warrior.rangedHit', problem: 'must be 0: a Warrior always closes.' };
  if (warriorSpells.length > 0)
    yield { at: 'adventurers.warrior.spells', problem: 'must be empty: a Warrior always closes.' };

  for (const name of Object.keys(encounter ?? {}))
    yield* checkName(`encounter.${name}`, name, 'monster', monsters);
  if (encounter && !Object.values(encounter).some((count) => count > 0))
    yield { at: 'encounter', problem: 'needs at least one monster.' };
  if (!encounter && !Object.values(monsters).some((kind) => kind.weight > 0)) {
    yield { at: 'bestiary', problem: 'needs a monster whose weight is above 0.' };
  }
}
