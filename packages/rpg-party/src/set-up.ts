import { REDRAW, Rng, type Range } from '@sims/core';
import { listOf, matchName, pluralOf } from '@sims/core/internal';
import { ABILITY_NAMES, type Abilities, type Ability } from './abilities';
import { NAMES } from './data/names';
import type { Adventurer } from './entities/adventurer';
import { Monster } from './entities/monster';
import { Party } from './entities/party';
import type { Spell } from './entities/spell';
import type { Who } from './events';
import type { RpgKinds } from './kinds';
import type { FighterRow } from './traits';
import { titleOf, withArticle } from './words/names';
import { roundByChance, type World } from './world';

export interface Encounter {
  readonly monsters: readonly Monster[];
  /** Their names in the bestiary. */
  readonly kinds: readonly string[];
  /** `3 Goblins and a Troll`. */
  readonly foes: string;
}

type Band = readonly [kind: string, count: number];

/** One of each type and the rest at random, unless the parameters say who. */
export function drawParty(kinds: RpgKinds, world: World): Party {
  const { params, rng } = world;
  const all = Object.keys(kinds.adventurers.classes);
  const extras = (): string[] => Array.from({ length: params.partySize - all.length }, () => rng.pick(all));
  const types = params.party ?? [...all, ...extras()];
  const names = rng.shuffled(NAMES);
  const members = types.map((type, index) =>
    drawAdventurer(type, { id: index + 1, name: names[index]! }, kinds, world),
  );
  return new Party(members, world);
}

export function drawAdventurer(type: string, who: Who, kinds: RpgKinds, world: World): Adventurer {
  const traits = world.params.adventurers[type]!;
  const setup = { ...who, age: draw(traits.age, world), ...drawFighter(type, traits, kinds, world) };
  return construct(() => new kinds.adventurers.classes[type]!(setup, world), world);
}

/** The monsters of one battle, with ids from `firstId` on. */
export function drawEncounter(
  firstId: number,
  adventurers: number,
  kinds: RpgKinds,
  world: World,
): Encounter {
  const { params } = world;
  const fixed =
    params.encounter &&
    Object.entries(params.encounter).map(([name, count]): Band => [keyIn(params.bestiary, name), count]);
  const bands = (fixed ?? drawBands(adventurers, world)).filter(([, count]) => count > 0);
  const monsters: Monster[] = [];
  for (const [kind, count] of bands) {
    for (let number = 1; number <= count; number++) {
      const name = count > 1 ? `${titleOf(kind)} ${number}` : `the ${titleOf(kind)}`;
      monsters.push(drawMonster(kind, { id: firstId + monsters.length, name }, kinds, world));
    }
  }
  const foes = bands.map(([kind, count]) =>
    count === 1
      ? withArticle(titleOf(kind))
      : `${count} ${params.bestiary[kind]!.plural ?? pluralOf(titleOf(kind))}`,
  );
  return { monsters, kinds: bands.map(([kind]) => kind), foes: listOf(foes) };
}

function drawMonster(key: string, { id, name }: Who, kinds: RpgKinds, world: World): Monster {
  const traits = world.params.bestiary[key]!;
  const { kind, abilities, spells } = drawFighter(key, traits, kinds, world);
  const health = Math.max(1, roundByChance(abilities.health * world.params.difficulty, world.rng));
  const coins = draw(traits.coins, world);
  const Kind = kinds.monsters.classes[key] ?? Monster;
  const setup = { id, name, kind, abilities: { ...abilities, health }, spells, traits, coins };
  return construct(() => new Kind(setup, world), world);
}

/** A threat is drawn, and filled with one kind or shared between two. So the strong come alone, and the weak in crowds. */
function drawBands(adventurers: number, { params: { bestiary, encounters }, rng }: World): Band[] {
  const drawKind = (kinds: readonly string[]): string =>
    rng.weighted(kinds, (kind) => bestiary[kind]!.weight);
  const fill = (kind: string, threat: number): Band => [
    kind,
    Math.min(encounters.mostOfAKind, Math.max(1, Math.round(threat / bestiary[kind]!.threat))),
  ];

  const threat =
    rng.between(encounters.threat.min, encounters.threat.max) + encounters.threatEach * adventurers;
  const kinds = Object.keys(bestiary).filter((kind) => bestiary[kind]!.weight > 0);
  const leader = drawKind(kinds);
  const leaders = fill(leader, threat / 2);
  const threatLeft = threat - leaders[1] * bestiary[leader]!.threat;
  const followers = kinds.filter((kind) => kind !== leader && bestiary[kind]!.threat <= threatLeft);
  const isMixed = rng.chance(encounters.mixChance / 100) && followers.length > 0;
  return isMixed ? [leaders, fill(drawKind(followers), threatLeft)] : [fill(leader, threat)];
}

function drawFighter(
  kind: string,
  traits: FighterRow,
  { effects }: RpgKinds,
  world: World,
): { kind: string; abilities: Abilities; spells: Spell[]; traits: FighterRow } {
  const abilities = {} as Record<Ability, number>;
  for (const ability of ABILITY_NAMES) abilities[ability] = draw(traits[ability], world);
  const spells = traits.spells.map((written) => {
    const name = keyIn(world.params.spells, written);
    const spell = world.params.spells[name]!;
    return construct(() => new effects.classes[spell.effect]!(titleOf(name), spell, world), world);
  });
  return { kind: titleOf(kind), abilities, spells, traits };
}

/** The view shows no field of a mod's own, so whatever its constructor draws may be a secret. */
function construct<Thing extends object>(make: () => Thing, { rng, hiders }: World): Thing {
  if (!hiders) return make();
  const before = Rng.markOf(rng);
  const thing = make();
  if (Rng.markOf(rng) !== before && !(REDRAW in thing)) hiders.add(thing.constructor.name);
  return thing;
}

function draw({ min, max }: Range, { rng }: World): number {
  return rng.int(min, max);
}

function keyIn(table: object, name: string): string {
  return Object.hasOwn(table, name) ? name : matchName(name, Object.keys(table))!;
}
