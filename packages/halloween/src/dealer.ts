import { SimsError, type Range, type Rng } from '@sims/core';
import { capitalize, matchName, quote, suggestName } from '@sims/core/internal';
import { checkAttack } from './check-params';
import type { Monster, MonsterSetup } from './entities/monster';
import type { Weapon } from './entities/weapon';
import { createMonster, createWeapon, type HalloweenKinds } from './kinds';
import type { HalloweenParams, LaidMonster, LaidWeapon } from './params';
import type { Factors } from './view';

/** Draws monsters and weapons from the tables, where a scenario or a summoning does not give the value. */
export class Dealer {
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
  drawMonster(laid: LaidMonster): [key: string, MonsterSetup] {
    const { monsters } = this.params;
    const key = keyIn(monsters, laid.kind);
    const health = laid.health ?? this.draw(monsters[key]!.health);
    const attack = laid.attack ?? this.draw(monsters[key]!.attack);
    const healthAsPerson = key === 'person' ? health : this.draw(monsters.person!.health);
    const candy = 0 - (key === 'person' ? attack : this.draw(monsters.person!.attack));
    const factors = this.factors[capitalize(key)]!;
    return [key, { id: ++this.lastId, health, attack, candy, healthAsPerson, factors }];
  }

  drawWeapon(laid: LaidWeapon): Weapon {
    const key = keyIn(this.params.weapons, laid.kind);
    const { modifier, uses } = this.params.weapons[key]!;
    const strength = laid.modifier ?? this.rng.between(modifier.min, modifier.max);
    return createWeapon(this.kinds, key, strength, laid.usesLeft ?? uses);
  }

  /** A scenario has been checked with the parameters, but these values come from a mod's code. */
  summon(laid: LaidMonster): Monster {
    const { kind, health = 1, attack = 0 } = laid;
    const refusal = (reason: string): SimsError =>
      new SimsError('INVALID_MODEL', `Cannot summon ${quote(kind)}. ${reason}`);
    const keys = Object.keys(this.params.monsters);
    const [wrongSign] = checkAttack('attack', kind, attack);
    if (!matchName(kind, keys)) throw refusal(suggestName(kind, keys.map(capitalize)));
    if (!(health > 0 && health < Infinity))
      throw refusal(`Its health must be above 0, not ${quote(health)}.`);
    if (!Number.isInteger(attack)) throw refusal(`Its attack must be a whole number, not ${quote(attack)}.`);
    if (wrongSign) throw refusal(`Its attack ${wrongSign.problem}`);
    return createMonster(this.kinds, ...this.drawMonster(laid));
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
