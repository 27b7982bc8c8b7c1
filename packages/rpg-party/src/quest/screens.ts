import type { Range } from '@sims/core';
import { capitalize, countOf, formatNumber, listOf, textTable } from '@sims/core/internal';
import type { FighterView, SpellView } from '../view';
import { keyOf } from '../words/names';
import { statusLabels } from '../words/statuses';
import { fightersOf, inReachOf, type AttackView, type QuestView, type TurnView } from './view';

/** How many of those who act later are named. */
const NAMED_NEXT = 3;
const MEMBERS_IN_A_ROW = 4;
const DOES = new Map([
  ['bolt', '# damage'],
  ['blast', '# damage'],
  ['drain', '# damage, which heals'],
  ['barrier', 'stops # damage'],
  ['armor', '# off every blow'],
  ['veil', "# off weapons' chance"],
]);

const rangeText = ({ min, max }: Range): string =>
  min === max ? formatNumber(min) : `${formatNumber(min)}-${formatNumber(max)}`;
const healthText = ({ health, abilities }: FighterView): string =>
  `${formatNumber(health)}/${formatNumber(abilities.health)}`;
const statusesText = (fighter: FighterView): string => statusLabels(fighter).join(', ');
const isAlive = ({ health }: FighterView): boolean => health > 0;

/** `82%, 10-20`: the chance to hit, and the damage. */
export function attackText({ chance, damage }: AttackView): string {
  return `${chance}%, ${rangeText(damage)}`;
}

/** `7-12 damage, up to 4 targets`. */
export function spellText({ effect, power, mostTargets }: SpellView): string {
  const does = (DOES.get(effect) ?? 'power #').replace('#', rangeText(power));
  return mostTargets > 1 ? `${does}, up to ${countOf(mostTargets, 'target')}` : does;
}

/** `Then Emeka, Wolf 1, Wolf 2 and 6 more.` */
export function upNextText(view: QuestView, { upNext }: TurnView): string {
  const fighters = fightersOf(view);
  const names = upNext.slice(0, NAMED_NEXT).map((id) => fighters.get(id)!.name);
  const more = upNext.length > NAMED_NEXT ? [`${upNext.length - NAMED_NEXT} more`] : [];
  return upNext.length === 0 ? 'The round ends after that.' : `Then ${listOf([...names, ...more])}.`;
}

/** A turn: who acts, how the party stands, each monster with the attacks on it, and the spells. */
export function turnText(view: QuestView, turn: TurnView): string[] {
  const { name, kind, mana, abilities } = fightersOf(view).get(turn.actor)!;
  const living = view.party.filter(isAlive);
  const members = living.map(
    (member) => `${member.name} ${healthText(member)}${member.wards.length > 0 ? '+' : ''}`,
  );
  const afflicted = living.filter((member) => statusesText(member) !== '');
  const rows = Array.from({ length: Math.ceil(members.length / MEMBERS_IN_A_ROW) }, (_, row) =>
    members.slice(row * MEMBERS_IN_A_ROW, (row + 1) * MEMBERS_IN_A_ROW),
  );
  const castable = turn.spells.filter(({ obstacle }) => !obstacle);
  return [
    `${name} the ${kind} acts${abilities.mana > 0 ? `, with ${mana} mana` : ''}. ${upNextText(view, turn)}`,
    ...textTable(rows, 'l'.repeat(MEMBERS_IN_A_ROW)),
    ...afflicted.map((member) => `  ${member.name}: ${statusesText(member)}`),
    ...monsterTable(view, turn),
    ...textTable(
      castable.map((spell) => [
        `cast ${keyOf(spell.name)}`,
        `${spell.cost} mana`,
        `${spell.chance}%`,
        spellText(spell),
      ]),
      'lrrl',
    ),
  ];
}

/** The living of both sides, with all that a choice depends on. */
export function sidesText(view: QuestView): string[] {
  const everyone = [...fightersOf(view).values()].filter(isAlive);
  const rows = everyone.map((fighter) => [
    ...standingOf(fighter),
    fighter.abilities.mana > 0 ? String(fighter.mana) : '',
    fighter.abilities.armor > 0 ? String(fighter.abilities.armor) : '',
    fighter.wards.join(', '),
    statusesText(fighter),
    opponentsText(fighter, everyone),
  ]);
  return tableOf(
    [['id', '', 'health', 'mana', 'armour', 'wards', 'statuses', 'fighting'], ...rows],
    'rlrrrlll',
  );
}

function monsterTable(view: QuestView, { attacks }: TurnView): string[] {
  const verbs = [...new Set(attacks.map(({ verb }) => verb))];
  const rows = view.battle!.monsters.filter(isAlive).map((monster) => [
    ...standingOf(monster),
    ...verbs.map((verb) => {
      const attack = attacks.find((one) => one.verb === verb && one.target === monster.id);
      return attack ? attackText(attack) : '';
    }),
    opponentsText(monster, view.party),
    monster.wards.join(', '),
    statusesText(monster),
  ]);
  const headings = verbs.map((verb) => (verb === 'close' ? 'close, then' : verb));
  return tableOf([['id', '', 'health', ...headings, 'fighting', 'wards', 'statuses'], ...rows], 'rlrlllll');
}

function standingOf(fighter: FighterView): string[] {
  return [String(fighter.id), capitalize(fighter.name), healthText(fighter)];
}

function opponentsText(fighter: FighterView, everyone: readonly FighterView[]): string {
  const names = inReachOf(fighter, everyone).map(({ name }) => name);
  return names.length > 2 ? `${names[0]!} and ${names.length - 1} more` : names.join(', ');
}

/** Without the columns that hold nothing but their heading. */
function tableOf(rows: readonly string[][], align: string): string[] {
  const isKept = (_: string, column: number): boolean => rows.slice(1).some((row) => row[column]);
  return textTable(
    rows.map((row) => row.filter(isKept)),
    Array.from(align).filter(isKept).join(''),
  );
}
