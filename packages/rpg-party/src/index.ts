export type { Abilities, Ability } from './abilities';
export { Adventure } from './adventure';
export { Adventurer } from './entities/adventurer';
export { DefensiveMage, OffensiveMage, Rogue, Warrior } from './entities/adventurers';
export { Battle } from './entities/battle';
export { Fighter } from './entities/fighter';
export type { Attack, Deed, FighterSetup } from './entities/fighter';
export { Monster } from './entities/monster';
export { Party } from './entities/party';
export { Potion } from './entities/potion';
export { Spell } from './entities/spell';
export type { SpellPlan, SpellResult } from './entities/spell';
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
export { Treasure } from './entities/treasure';
export { ArmorWard, BarrierWard, VeilWard, Ward } from './entities/ward';
export type { Blow, Casting, Roll, RpgEvent, Who } from './events';
export type { AdventurerClass, EffectClass, MonsterClass, RpgKinds } from './kinds';
export type { RpgMetrics, TypeMetric } from './metrics';
export { extendRpg, rpg } from './model';
export type { RpgMod, RpgTypes } from './model';
export type { RpgParams } from './params';
export { quest, questOf } from './quest/model';
export { Quest } from './quest/quest';
export { attackText, spellText, upNextText } from './quest/screens';
export { leaveToAuto, march } from './quest/stretches';
export { castingOf } from './quest/turn';
export { inReachOf } from './quest/view';
export type { AttackView, QuestView, TurnView } from './quest/view';
export type { QuestSimulation, RpgSimulation } from './simulation';
export type {
  AdventurerRow,
  AdventurerTraits,
  AdventurerType,
  FighterRow,
  MonsterRow,
  MonsterTraits,
  PotionRow,
  SpellEffect,
  SpellRow,
  SpellTraits,
} from './traits';
export type { AdventurerView, BattleRecord, Death, FighterView, RpgView, SpellView } from './view';
export { introduction, summary } from './words/summary';
export type { World } from './world';
