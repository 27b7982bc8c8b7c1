import {
  capitalize,
  findOverride,
  joinKinds,
  requireKind,
  type ByName,
  type Given,
  type Kinds,
  type KindTable,
} from '@sims/core/internal';
import { Monster, type MonsterSetup } from './entities/monster';
import { Ghoul, Person, personSetup, PlainMonster, Vampire, Werewolf, Zombie } from './entities/monsters';
import type { MonsterTurn } from './entities/turn';
import { Weapon } from './entities/weapon';
import { ChocolateBars, HersheyKisses, NerdBombs, PlainWeapon, SourStraws } from './entities/weapons';
import type { MonsterTraits, WeaponTraits } from './traits';

/** A kind of monster that suits a mod whose events and parameters are `Own`. */
interface MonsterClass<Own = unknown> {
  readonly traits: MonsterTraits;
  new (setup: MonsterSetup): Monster & Record<'act' | 'onDefeated', (turn: Given<MonsterTurn<Own>>) => void>;
}

/** The same for a kind of weapon. */
interface WeaponClass<Own = unknown> {
  readonly traits: WeaponTraits;
  new (
    modifier: number,
    uses: number | null,
  ): Weapon & { readonly hit: (resident: Monster, force: number, turn: Given<MonsterTurn<Own>>) => void };
}

/** The classes that a mod may have. */
export interface HalloweenClasses<Own = unknown> {
  readonly monsters?: ByName<MonsterClass<Own>>;
  readonly weapons?: ByName<WeaponClass<Own>>;
}

/** The classes that a game is made of. */
export interface HalloweenKinds {
  readonly monsters: Kinds<MonsterClass>;
  readonly weapons: Kinds<WeaponClass>;
  readonly isStock: boolean;
  /** How a sample of one of them departs from the stock rules, if any does. */
  readonly override: string | undefined;
}

const MONSTERS: KindTable<MonsterClass> = {
  name: 'monsters',
  base: Monster,
  stock: { person: Person, zombie: Zombie, vampire: Vampire, ghoul: Ghoul, werewolf: Werewolf },
  example: '{ health: { min: 80, max: 120 }, attack: { min: 5, max: 15 }, factors: {} }',
};

const WEAPONS: KindTable<WeaponClass> = {
  name: 'weapons',
  base: Weapon,
  stock: {
    hersheyKisses: HersheyKisses,
    sourStraws: SourStraws,
    chocolateBars: ChocolateBars,
    nerdBombs: NerdBombs,
  },
  example: '{ modifier: { min: 1, max: 2 }, uses: 3 }',
};

// A sample's numbers differ, so that a constructor which mixes them up is noticed.
const SAMPLE_MONSTER = { id: 1, health: 2, attack: 3, candy: 4, factors: {} };
const SAMPLE_MODIFIER = 2;
const SAMPLE_USES = 3;

/** The stock classes and a mod's. One of each is made, to see what it is. */
export function kindsOf(mod: { id: string } & HalloweenClasses): HalloweenKinds {
  const monsters = joinKinds(mod.id, MONSTERS, mod.monsters);
  const weapons = joinKinds(mod.id, WEAPONS, mod.weapons);
  const kinds = { monsters, weapons, isStock: !mod.monsters && !mod.weapons };
  const monsterOverrides = Object.entries(monsters.classes).map(([key, Kind]) => {
    requireKind(mod.id, `monsters.${key}`, new Kind(SAMPLE_MONSTER), 'kind', capitalize(key));
    return overrideIn(kinds, key, SAMPLE_MONSTER);
  });
  const weaponOverrides = Object.entries(weapons.classes).map(([key, Kind]) => {
    const weapon = new Kind(SAMPLE_MODIFIER, SAMPLE_USES);
    requireKind(mod.id, `weapons.${key}`, weapon, 'kind', capitalize(key));
    return findOverride(weapon, new PlainWeapon(capitalize(key), SAMPLE_MODIFIER, SAMPLE_USES));
  });
  return Object.freeze({ ...kinds, override: [...monsterOverrides, ...weaponOverrides].find(Boolean) });
}

/** How one monster, or the Person that it will become, departs from the stock rules. A constructor may treat each in its own way. */
export function overrideIn(
  kinds: Pick<HalloweenKinds, 'monsters'>,
  key: string,
  setup: MonsterSetup,
): string | undefined {
  const monster = createMonster(kinds, key, setup);
  if (key === 'person') return findOverride(monster, new Person(setup));
  return (
    findOverride(monster, new PlainMonster(capitalize(key), setup)) ??
    overrideIn(kinds, 'person', personSetup(monster))
  );
}

export function createMonster(
  { monsters }: Pick<HalloweenKinds, 'monsters'>,
  key: string,
  setup: MonsterSetup,
): Monster {
  const Kind = monsters.classes[key];
  return Kind ? new Kind(setup) : new PlainMonster(capitalize(key), setup);
}

export function createWeapon(
  { weapons }: HalloweenKinds,
  key: string,
  modifier: number,
  uses: number | null,
): Weapon {
  const Kind = weapons.classes[key];
  return Kind ? new Kind(modifier, uses) : new PlainWeapon(capitalize(key), modifier, uses);
}
