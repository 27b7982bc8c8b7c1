import { SimsError, type Range, type Rng } from '@sims/core';
import { capitalize, matchName, quote, suggestName } from '@sims/core/internal';
import { checkAttack } from './check-params';
import type { Monster, MonsterSetup } from './entities/monster';
import { personSetup } from './entities/monsters';
import type { Weapon } from './entities/weapon';
import { createMonster, createWeapon, type HalloweenKinds } from './kinds';
import type { HalloweenParams, ScenarioMonster, ScenarioWeapon } from './params';
import type { Factors } from './view';

/** A monster's numbers, and the key of its kind in the parameters. */
export interface DrawnMonster {
  readonly key: string;
  readonly setup: MonsterSetup;
}

/** Draws monsters and weapons from the tables, where a scenario or a summoning does not give the value. */
export class Spawner {
  readonly factors: Factors;
  private lastId = 0;

  constructor(
    private readonly params: HalloweenParams,
    private readonly kinds: HalloweenKinds,
    private readonly rng: Rng,
  ) {
    this.factors = factorsOf(params);
  }

  draw({ min, max }: Range): number {
    return min === max ? min : this.rng.int(min, max);
  }

  drawKinds(count: number, table: Readonly<Record<string, { readonly weight: number }>>): { kind: string }[] {
    const keys = Object.keys(table);
    return Array.from({ length: count }, () => ({
      kind: this.rng.weighted(keys, (key) => table[key]!.weight),
    }));
  }

  /** What it will be as a Person is drawn now too, so that turning takes no dice. */
  drawMonster(given: ScenarioMonster): DrawnMonster {
    const { monsters } = this.params;
    const key = keyIn(monsters, given.kind);
    const health = given.health ?? this.draw(monsters[key]!.health);
    const attack = given.attack ?? this.draw(monsters[key]!.attack);
    const healthAsPerson = key === 'person' ? health : this.draw(monsters.person!.health);
    const candy = 0 - (key === 'person' ? attack : this.draw(monsters.person!.attack));
    const factors = this.factors[capitalize(key)]!;
    this.lastId++;
    return { key, setup: { id: this.lastId, health, attack, candy, healthAsPerson, factors } };
  }

  drawWeapon(given: ScenarioWeapon): Weapon {
    const key = keyIn(this.params.weapons, given.kind);
    const { modifier, uses } = this.params.weapons[key]!;
    const strength = given.modifier ?? this.rng.between(modifier.min, modifier.max);
    return createWeapon(this.kinds, key, strength, given.usesLeft ?? uses);
  }

  /** A scenario has been checked with the parameters, but these values come from a mod's code. */
  summon(given: ScenarioMonster): Monster {
    const { kind, health = 1, attack = 0 } = given;
    const refusal = (reason: string): SimsError =>
      new SimsError('INVALID_MODEL', `Cannot summon ${quote(kind)}. ${reason}`);
    const keys = Object.keys(this.params.monsters);
    const [wrongSign] = checkAttack('attack', kind, attack);
    if (!matchName(kind, keys)) throw refusal(suggestName(kind, keys.map(capitalize)));
    if (!(health > 0 && health < Infinity))
      throw refusal(`Its health must be above 0, not ${quote(health)}.`);
    if (!Number.isInteger(attack)) throw refusal(`Its attack must be a whole number, not ${quote(attack)}.`);
    if (wrongSign) throw refusal(`Its attack ${wrongSign.problem}`);
    const { key, setup } = this.drawMonster(given);
    return createMonster(this.kinds, key, setup);
  }

  personFor(monster: Monster): Monster {
    return createMonster(this.kinds, 'person', personSetup(monster));
  }
}

/** A kind's key, from its name in any letter case. */
function keyIn(table: object, kind: string): string {
  return Object.hasOwn(table, kind) ? kind : matchName(kind, Object.keys(table))!;
}

function factorsOf({ monsters, weapons }: HalloweenParams): Factors {
  const rows = Object.entries(monsters).map(([name, { factors }]) => {
    const row = Object.fromEntries(
      Object.keys(weapons).map((weapon) => [capitalize(weapon), name === 'person' ? 0 : 1]),
    );
    for (const [weapon, factor] of Object.entries(factors)) row[capitalize(keyIn(weapons, weapon))] = factor;
    return [capitalize(name), Object.freeze(row)] as const;
  });
  return Object.freeze(Object.fromEntries(rows));
}
