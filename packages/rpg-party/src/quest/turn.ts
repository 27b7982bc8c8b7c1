import type { Action } from '@sims/core';
import { listOf } from '@sims/core/internal';
import type { Battle } from '../entities/battle';
import type { Attack, Fighter } from '../entities/fighter';
import type { SpellView } from '../view';
import { keyOf } from '../words/names';
import type { AttackView, TurnView } from './view';

/** Leaves a turn to the adventurer's own tactics. */
export const AUTO = 'auto';

/** What the fighter whose turn it is can do. */
export function turnOf(battle: Battle): TurnView {
  const actor = battle.actor!;
  return {
    actor: actor.id,
    upNext: battle.upNext.map(({ id }) => id),
    attacks: attacksOf(battle).map((attack) => viewOf(attack, actor)),
    spells: spellsOf(battle),
  };
}

/** Every attack, and each spell once for each of its targets. Other sets of targets are legal too. */
export function actionsOf(battle: Battle): Action[] {
  const actions = [AUTO, ...attacksOf(battle).map(({ verb, target }) => `${verb} ${target.id}`)];
  for (const spell of spellsOf(battle).filter(({ obstacle }) => !obstacle)) {
    // The caster's own choice covers the first few.
    actions.push(
      castingOf(spell, []),
      ...spell.targets.slice(spell.mostTargets).map((id) => castingOf(spell, [id])),
    );
  }
  return actions;
}

export function attacksOf(battle: Battle): Attack[] {
  const { inReach, abilities } = battle.actor!;
  const opponents = battle.opponentsOf(battle.actor!);
  const on = (verb: Attack['verb'], targets: readonly Fighter[]): Attack[] =>
    targets.map((target) => ({ verb, target }));
  if (inReach.length > 0)
    return on(
      'strike',
      opponents.filter((opponent) => inReach.includes(opponent)),
    );
  return [...on('shoot', abilities.rangedHit > 0 ? opponents : []), ...on('close', opponents)];
}

export function spellsOf(battle: Battle): TurnView['spells'] {
  const actor = battle.actor!;
  return actor.spells.map((spell) => {
    const view = spell.view(actor, battle);
    return Object.assign(view, { obstacle: obstacleTo(view, actor) });
  });
}

/** The action that casts a spell on the `chosen`, and on as many of the caster's own choice as there is room for. */
export function castingOf(spell: SpellView, chosen: readonly number[]): Action {
  const targets = [...new Set([...chosen, ...spell.targets])].slice(
    0,
    Math.max(chosen.length, spell.mostTargets),
  );
  const place = (id: number): number => spell.targets.indexOf(id);
  return `cast ${keyOf(spell.name)} ${targets.sort((first, second) => place(first) - place(second)).join(' ')}`;
}

/** Why a fighter at close range can do nothing else. */
export function pinnedText({ name, inReach }: Fighter): string {
  return `${name} is at close range with ${listOf([...new Set(inReach)].map((other) => other.name))}, and can only strike.`;
}

function viewOf({ verb, target }: Attack, actor: Fighter): AttackView {
  const { aim, damage } = actor.aimAt(target, verb === 'shoot' ? 'ranged' : 'close');
  const [min, max] = [target.pastArmor(damage.min), target.pastArmor(damage.max)];
  return {
    action: `${verb} ${target.id}`,
    verb,
    target: target.id,
    chance: aim.chance,
    damage: { min, max },
  };
}

function obstacleTo({ name, cost, chance, targets }: SpellView, actor: Fighter): string | null {
  if (actor.inReach.length > 0) return pinnedText(actor);
  if (chance === 0) return `${actor.name} lacks the magic for ${name}.`;
  if (cost > actor.mana) return `${name} takes ${cost} mana, and ${actor.name} has ${actor.mana}.`;
  return targets.length === 0 ? `There is nobody to cast ${name} on.` : null;
}
