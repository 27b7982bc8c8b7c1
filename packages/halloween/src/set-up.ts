import { cellIndex } from '@sims/core/internal';
import type { Dealer } from './dealer';
import { Home } from './entities/home';
import type { Monster } from './entities/monster';
import { personSetup } from './entities/monsters';
import { Neighborhood } from './entities/neighborhood';
import { Player, SLOTS } from './entities/player';
import { createMonster, overrideIn, type HalloweenKinds } from './kinds';
import type { HalloweenParams } from './params';

/** Makes every draw of a stock game, where the scenario does not give the value. After this, only a mod is random. */
export function setUp(
  params: HalloweenParams,
  kinds: HalloweenKinds,
  dealer: Dealer,
): { neighborhood: Neighborhood; player: Player; override: string | undefined } {
  const { rows, columns, monsters, weapons, scenario } = params;

  // The player is drawn first, so that a seed keeps its player in a neighbourhood of any size.
  const health = scenario?.player?.health ?? dealer.draw(params.player.health);
  const attack = scenario?.player?.attack ?? dealer.draw(params.player.attack);
  const arms = [
    { kind: 'hersheyKisses' },
    ...(scenario?.player?.weapons ?? dealer.drawKinds(SLOTS - 1, weapons)),
  ].map((laid) => dealer.drawWeapon(laid));

  const personFor = Object.freeze((monster: Monster) => createMonster(kinds, 'person', personSetup(monster)));
  let { override } = kinds;
  const homes = Array.from({ length: rows * columns }, (_, index) => {
    const address = Object.freeze({ row: Math.floor(index / columns) + 1, column: (index % columns) + 1 });
    const residents = scenario?.homes?.[index] ?? dealer.drawKinds(dealer.draw(params.residents), monsters);
    const drawn = residents.map((laid) => dealer.drawMonster(laid));
    if (!kinds.isStock) for (const monster of drawn) override ??= overrideIn(kinds, ...monster);
    const moveIn = Object.freeze(() => drawn.map((monster) => createMonster(kinds, ...monster)));
    return new Home(address, moveIn, personFor);
  });

  const [row = 1, column = 1] = scenario?.player?.home ?? [];
  const start = homes[cellIndex({ row, column }, columns)]!;
  const player = new Player(health, attack, arms, start, params.maxHealth ?? Infinity);
  return { neighborhood: new Neighborhood(rows, columns, homes), player, override };
}
