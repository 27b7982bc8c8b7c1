export { Adventure } from './adventure';
export { Adventurer } from './entities/adventurer';
export { DefensiveMage, OffensiveMage, Rogue, Warrior } from './entities/adventurers';
export { Battle } from './entities/battle';
export { Fighter } from './entities/fighter';
export { Monster } from './entities/monster';
export { Party } from './entities/party';
export { Potion } from './entities/potion';
export { Spell } from './entities/spell';
export type { SpellResult } from './entities/spell';
export {
  ArmorSpell,
  BarrierSpell,
  BlastSpell,
  BoltSpell,
  DefensiveSpell,
  DrainSpell,
  OffensiveSpell,
  VeilSpell,
} from './entities/spells';
export { Status } from './entities/status';
export { Treasure } from './entities/treasure';
export { Ward } from './entities/ward';
export type { RpgEvent } from './events';
export type { RpgMetrics } from './metrics';
export { extendRpg, rpg } from './model';
export type { RpgParams } from './params';
export { quest, questOf } from './quest/model';
export { Quest } from './quest/quest';
export type { QuestView } from './quest/view';
export type { AdventurerType, SpellEffect } from './traits';
export type { RpgView } from './view';
export { summary } from './words/summary';
