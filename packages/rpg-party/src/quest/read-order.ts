import { SimsError, type Action } from '@sims/core';
import { capitalize, countOf, listOf, matchName, quote, suggestName } from '@sims/core/internal';
import type { Battle } from '../entities/battle';
import type { Attack, Deed, Fighter } from '../entities/fighter';
import { keyOf } from '../words/names';
import { attacksOf, pinnedText, spellsOf } from './turn';

const ATTACK = /^(strike|shoot|close) (\d+)$/;
const CASTING = /^cast (\S+)((?: \d+)+)$/;

/** The deed that an action asks of the fighter whose turn it is. Throws `ILLEGAL_ACTION`, with the reason. */
export function readOrder(action: Action, battle: Battle): Deed {
  const [, verb, id] = ATTACK.exec(action) ?? [];
  if (verb) return readAttack(verb as Attack['verb'], fighterOf(id!, battle), battle);
  const [, spell, ids] = CASTING.exec(action) ?? [];
  if (spell) {
    const targets = ids!.trim().split(' ');
    return readCasting(
      spell,
      targets.map((target) => fighterOf(target, battle)),
      battle,
    );
  }
  throw illegal(
    `It is ${battle.actor!.name}'s turn: strike ID, shoot ID, close ID, cast SPELL ID… or auto, not ${quote(action)}.`,
  );
}

function readAttack(verb: Attack['verb'], target: Fighter, battle: Battle): Deed {
  const actor = battle.actor!;
  if (attacksOf(battle).some((attack) => attack.verb === verb && attack.target === target))
    return { verb, target };
  if (!target.alive) throw illegal(`${capitalize(target.name)} is dead.`);
  if (target.side === actor.side) throw illegal(`${target.name} is of the party.`);
  if (verb === 'strike') throw illegal(`${actor.name} is not at close range with ${target.name}.`);
  throw illegal(actor.inReach.length > 0 ? pinnedText(actor) : `${actor.name} cannot shoot, and must close.`);
}

function readCasting(written: string, targets: readonly Fighter[], battle: Battle): Deed {
  const actor = battle.actor!;
  const keys = actor.spells.map(({ name }) => keyOf(name));
  const index = keys.indexOf(matchName(written, keys) ?? '');
  if (keys.length === 0) throw illegal(`${actor.name} knows no spells.`);
  if (index < 0)
    throw illegal(`${actor.name} knows no spell ${quote(written)}. ${suggestName(written, keys)}`);

  const { name, obstacle, mostTargets, targets: allowed } = spellsOf(battle)[index]!;
  const stray = targets.find(({ id }) => !allowed.includes(id));
  if (obstacle) throw illegal(obstacle);
  if (stray) {
    const names = allowed.map((id) => fighterOf(String(id), battle).name);
    throw illegal(`${name} can be cast on ${listOf(names, 'or')}, and not on ${stray.name}.`);
  }
  if (new Set(targets).size < targets.length) throw illegal(`${name} takes each target once.`);
  if (targets.length > mostTargets) throw illegal(`${name} takes at most ${countOf(mostTargets, 'target')}.`);
  return { verb: 'cast', spell: actor.spells[index]!, targets };
}

function fighterOf(id: string, { adventurers, monsters }: Battle): Fighter {
  const fighter = [...adventurers, ...monsters].find((one) => String(one.id) === id);
  if (!fighter) throw illegal(`Nobody in this battle has the id ${id}.`);
  return fighter;
}

function illegal(reason: string): SimsError {
  return new SimsError('ILLEGAL_ACTION', reason);
}
