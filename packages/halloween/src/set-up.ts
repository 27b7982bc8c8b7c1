// Every draw of a stock game, where the scenario does not give the value. After these, only a mod is random.
import { addressesOf } from './address';
import { Player, SLOTS } from './entities/player';
import type { GameContext } from './entities/turn';
import { overrideIn, type HalloweenKinds } from './kinds';
import { LazyNeighborhood, type DrawnHome } from './lazy-neighborhood';
import type { HalloweenParams } from './params';
import type { Spawner } from './spawner';

export function setUp(
  params: HalloweenParams,
  kinds: HalloweenKinds,
  spawner: Spawner,
  game: GameContext,
): { neighborhood: LazyNeighborhood; player: Player; unknownRules: string | undefined } {
  const given = params.scenario?.player;

  // The player is drawn first, so that a seed keeps its player in a neighbourhood of any size.
  const health = given?.health ?? spawner.draw(params.player.health);
  const attack = given?.attack ?? spawner.draw(params.player.attack);
  const otherSlots = given?.weapons ?? spawner.drawKinds(SLOTS - 1, params.weapons);
  const weapons = [{ kind: 'hersheyKisses' }, ...otherSlots].map((weapon) => spawner.drawWeapon(weapon));

  const homes = drawHomes(params, spawner);
  const neighborhood = new LazyNeighborhood(params.rows, params.columns, homes, kinds, game);
  const [row = 1, column = 1] = given?.home ?? [];
  const player = new Player(health, attack, weapons, { row, column }, params.maxHealth ?? Infinity);
  return { neighborhood, player, unknownRules: unknownRulesIn(homes, kinds) };
}

function drawHomes(params: HalloweenParams, spawner: Spawner): DrawnHome[] {
  return addressesOf(params.rows, params.columns).map((address, index) => {
    const residents =
      params.scenario?.homes?.[index] ?? spawner.drawKinds(spawner.draw(params.residents), params.monsters);
    // Events and views share the address.
    return { address: Object.freeze(address), residents: residents.map((one) => spawner.drawMonster(one)) };
  });
}

/** Each monster of a mod is examined, since a constructor may treat each in its own way. */
function unknownRulesIn(homes: readonly DrawnHome[], kinds: HalloweenKinds): string | undefined {
  if (kinds.isStock || kinds.override) return kinds.override;
  for (const { key, setup } of homes.flatMap(({ residents }) => residents)) {
    const override = overrideIn(kinds, key, setup);
    if (override) return override;
  }
  return undefined;
}
