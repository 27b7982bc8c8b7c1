import type { Range } from '@sims/core';
import {
  invalidArgument,
  matchName,
  middleOf,
  quote,
  suggestName,
  type WithTraits,
} from '@sims/core/internal';
import { ABILITY_NAMES, type Abilities, type Ability } from '../abilities';
import type { FighterTraits } from '../traits';
import { titleOf } from '../words/names';
import type { World } from '../world';
import type { Spell } from './spell';
import { STOCK_EFFECTS } from './spells';

/** What one fighter is made from. A game draws all of it. By hand, what is left out comes from the `traits`. */
export interface FighterSetup {
  readonly id: number;
  /** Default: `the` and its kind. */
  readonly name?: string;
  /** Default: the name of its class. */
  readonly kind?: string;
  /** One that is left out is the middle of its range, or 0 if it has none. */
  readonly abilities?: Partial<Abilities>;
  readonly spells?: readonly Spell[];
  /** Default: those of its class. */
  readonly traits?: FighterTraits;
}

interface CompleteSetup extends Required<Omit<FighterSetup, 'id'>> {
  readonly abilities: Record<Ability, number>;
}

export function completeSetup(
  setup: FighterSetup,
  Kind: WithTraits<FighterTraits>,
  world: World,
): CompleteSetup {
  const traits = setup.traits ?? Kind.traits ?? {};
  const kind = setup.kind ?? titleOf(Kind.name);
  const abilities = {} as Record<Ability, number>;
  for (const ability of ABILITY_NAMES)
    abilities[ability] = setup.abilities?.[ability] ?? usualAmount(traits[ability]);
  if (setup.abilities?.health === undefined && !traits.health)
    throw invalidArgument(`This ${kind} has no health. Give it abilities, or give its class static traits.`);
  const spells = setup.spells ?? traits.spells?.map((name) => stockSpell(name, world)) ?? [];
  return { name: setup.name ?? `the ${kind}`, kind, abilities, spells, traits };
}

/** The middle of a range as a whole number, or 0 without a range. */
export function usualAmount(range: Range | undefined): number {
  return range ? Math.round(middleOf(range)) : 0;
}

function stockSpell(written: string, world: World): Spell {
  const names = Object.keys(world.params.spells);
  const name = matchName(written, names);
  if (!name) throw invalidArgument(`There is no spell ${quote(written)}. ${suggestName(written, names)}`);
  const row = world.params.spells[name]!;
  const Effect = STOCK_EFFECTS[row.effect];
  if (!Effect)
    throw invalidArgument(`The effect of ${name} is a mod's own. Build the spell, and give it in spells.`);
  return new Effect(titleOf(name), row, world);
}
