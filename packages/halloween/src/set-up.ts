import { capitalize, matchName, type Range, type Rng } from '@sims/core';
import { Home } from './entities/home';
import type { Monster, MonsterSetup } from './entities/monster';
import { createMonster, Person } from './entities/monsters';
import { Neighborhood } from './entities/neighborhood';
import { Player, SLOTS } from './entities/player';
import type { Weapon } from './entities/weapon';
import { createWeapon } from './entities/weapons';
import type { HalloweenParams } from './params';
import type { Factors } from './view';

interface Laid {
  readonly kind: string;
  readonly health?: number | undefined;
  readonly attack?: number | undefined;
  readonly modifier?: number | undefined;
}

/** Makes every draw of a game, where the scenario does not give the value. After this, nothing is random. */
export function setUp(
  params: HalloweenParams,
  rng: Rng,
): { neighborhood: Neighborhood; player: Player; factors: Factors } {
  const { rows, columns, monsters, weapons, scenario } = params;
  const factors = factorsOf(params);
  const draw = ({ min, max }: Range): number => (min === max ? min : rng.int(min, max));
  const drawKinds = (count: number, table: Readonly<Record<string, { weight: number }>>): Laid[] => {
    const names = Object.keys(table);
    return Array.from({ length: count }, () => ({
      kind: rng.weighted(names, (name) => table[name]!.weight),
    }));
  };

  // By id, from 1. It is drawn now, because a monster turns after set-up.
  const healthsAsPerson: number[] = [];
  const personFor = Object.freeze(
    ({ id, candy }: Monster): Person =>
      new Person({
        id,
        health: healthsAsPerson[id - 1]!,
        attack: 0 - candy,
        candy,
        factors: factors.Person!,
      }),
  );

  const drawMonster = (laid: Laid): [kind: string, MonsterSetup] => {
    const [kind, traits] = lookUp(monsters, laid.kind);
    const health = laid.health ?? draw(traits.health);
    const attack = laid.attack ?? draw(traits.attack);
    const asPerson =
      kind === 'Person'
        ? { health, attack }
        : { health: draw(monsters.person!.health), attack: draw(monsters.person!.attack) };
    const id = healthsAsPerson.push(asPerson.health);
    return [kind, { id, health, attack, candy: 0 - asPerson.attack, factors: factors[kind]! }];
  };

  const makeWeapon = (laid: Laid): Weapon => {
    const [kind, { modifier, uses }] = lookUp(weapons, laid.kind);
    return createWeapon(kind, laid.modifier ?? rng.between(modifier.min, modifier.max), uses);
  };

  // The player is drawn first, so that a seed keeps its player in a neighbourhood of any size.
  const health = scenario?.player?.health ?? draw(params.player.health);
  const attack = scenario?.player?.attack ?? draw(params.player.attack);
  const arms = [
    { kind: 'hersheyKisses' },
    ...(scenario?.player?.weapons ?? drawKinds(SLOTS - 1, weapons)),
  ].map(makeWeapon);
  const homes = Array.from({ length: rows * columns }, (_, index) => {
    const address = Object.freeze({ row: Math.floor(index / columns) + 1, column: (index % columns) + 1 });
    const residents = scenario?.homes?.[index] ?? drawKinds(draw(params.residents), monsters);
    const drawn = residents.map(drawMonster);
    return new Home(
      address,
      Object.freeze(() => drawn.map((monster) => createMonster(...monster))),
      personFor,
    );
  });

  const player = new Player(health, attack, arms, homes[0]!, params.maxHealth ?? Infinity);
  return { neighborhood: new Neighborhood(rows, columns, homes), player, factors };
}

/** A kind's name as it is shown, and its row, from its name in any letter case. */
function lookUp<Row>(table: Readonly<Record<string, Row>>, kind: string): [string, Row] {
  const name = Object.hasOwn(table, kind) ? kind : matchName(kind, Object.keys(table))!;
  return [capitalize(name), table[name]!];
}

function factorsOf({ monsters, weapons }: HalloweenParams): Factors {
  const rows = Object.entries(monsters).map(([name, { factors }]) => {
    const row = Object.fromEntries(
      Object.keys(weapons).map((weapon) => [capitalize(weapon), name === 'person' ? 0 : 1]),
    );
    for (const [weapon, factor] of Object.entries(factors)) row[lookUp(weapons, weapon)[0]] = factor;
    return [capitalize(name), Object.freeze(row)] as const;
  });
  return Object.freeze(Object.fromEntries(rows));
}
