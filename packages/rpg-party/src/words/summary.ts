import { countOf, formatNumber, listOf, textTable } from '@sims/core/internal';
import type { RpgMetrics } from '../metrics';
import type { AdventurerView, RpgView } from '../view';
import { isOrAre } from './names';

const skill = (chance: number, damage: number): string => (chance > 0 ? `${chance}%/${damage}` : '-');

/** The lines that open an adventure: the party. */
export function introduction(run: { view(): RpgView }): string[] {
  const { party, hours } = run.view();
  const who = party.length === 1 ? 'A lone adventurer sets' : `A party of ${party.length} sets`;
  return [
    `${who} out at dawn, for ${countOf(hours, 'hour')} on the road.`,
    '',
    ...partyTable(party, 'age', ({ age }) => String(age)),
  ];
}

/** The closing report: the party, the battles, the treasure and the dead. */
export function summary(run: { view(): RpgView; metrics(): RpgMetrics }): string[] {
  const { outcome, hour, party, battles } = run.view();
  const metrics = run.metrics();
  const { survivors, coinsFound, coinsHeld, coinsLost, potions } = metrics;
  const result =
    outcome === 'wiped'
      ? `The whole party died in hour ${hour}.`
      : `After ${countOf(hour, 'hour')}, ${survivors} of ${party.length} ${isOrAre(survivors)} alive.`;
  return [
    result,
    ...honours(party),
    ...closestCall(party, battles),
    ...livingSection(party),
    ...deadSection(party),
    ...battleSection(battles, metrics),
    '',
    `Treasure: ${countOf(coinsFound, 'coin')} and ${countOf(potions, 'potion')} found; ${formatNumber(coinsHeld)} held and ${formatNumber(coinsLost)} lost.`,
  ];
}

function livingSection(party: RpgView['party']): string[] {
  const living = party.filter(({ death }) => !death);
  if (living.length === 0) return [];
  return ['', 'The living', ...partyTable(living, 'coins', ({ purse }) => formatNumber(purse))];
}

function deadSection(party: RpgView['party']): string[] {
  const lines = party
    .flatMap(({ name, kind, death }) => (death ? [{ name, kind, ...death }] : []))
    .sort((first, second) => first.hour - second.hour || first.round - second.round)
    .map(
      ({ name, kind, cause, hour, round }) =>
        `  ${name} the ${kind}, killed by ${cause} in hour ${hour}, round ${round}`,
    );
  return lines.length > 0 ? ['', 'The dead', ...lines] : [];
}

/** A battle that goes on is counted, but has no row yet. */
function battleSection(
  records: RpgView['battles'],
  { battles, rounds, monstersSlain }: RpgMetrics,
): string[] {
  if (battles === 0) return ['', 'No battles.'];
  const heading = `${countOf(battles, 'battle')} in ${countOf(rounds, 'round')}, with ${countOf(monstersSlain, 'monster')} slain`;
  const rows = records.map((battle) => [
    String(battle.hour),
    battle.foes,
    String(battle.rounds),
    battle.won ? formatNumber(battle.coins) : 'lost',
    battle.potion ?? '',
  ]);
  if (rows.length === 0) return ['', heading];
  return ['', heading, ...textTable([['hour', 'against', 'rounds', 'coins', 'potion'], ...rows], 'rlrrl')];
}

/** Who did most: by health taken from monsters and damage kept off the party, together. */
function honours(party: RpgView['party']): string[] {
  const worthOf = ({ tally }: AdventurerView): number => tally.dealt + tally.prevented;
  const hero = party.reduce((best, other) => (worthOf(other) > worthOf(best) ? other : best));
  const { dealt, prevented, slain } = hero.tally;
  const deeds = [
    dealt > 0 && `dealt ${formatNumber(dealt)} damage`,
    prevented > 0 && `stopped ${formatNumber(prevented)}${dealt > 0 ? '' : ' damage'}`,
    slain > 0 && `slew ${countOf(slain, 'monster')}`,
  ].filter((deed) => deed !== false);
  return deeds.length > 0 ? [`${hero.name} the ${hero.kind} did most: ${listOf(deeds)}.`] : [];
}

function closestCall(party: RpgView['party'], battles: RpgView['battles']): string[] {
  const [call] = battles
    .flatMap(({ closestCall: one, hour, foes }) => (one ? [{ ...one, hour, foes }] : []))
    .sort((first, second) => first.health - second.health);
  if (!call) return [];
  const { name } = party.find(({ id }) => id === call.id)!;
  return [
    `The closest call: ${name}, down to ${formatNumber(call.health)} health in hour ${call.hour}, against ${call.foes}.`,
  ];
}

export function partyTable(
  party: readonly AdventurerView[],
  extra: string,
  extraOf: (member: AdventurerView) => string,
): string[] {
  const rows = party.map((member) => {
    const { health, mana, closeHit, closeDamage, rangedHit, rangedDamage, armor, dodge } = member.abilities;
    const magic = Math.max(member.abilities.offensiveMagic, member.abilities.defensiveMagic);
    return [
      member.name,
      member.kind,
      extraOf(member),
      member.health < health ? `${member.health}/${health}` : String(health),
      skill(closeHit, closeDamage),
      skill(rangedHit, rangedDamage),
      skill(magic, mana),
      armor > 0 ? String(armor) : '-',
      dodge > 0 ? `${dodge}%` : '-',
    ];
  });
  return [
    ...textTable(
      [['', '', extra, 'health', 'close', 'ranged', 'magic', 'armour', 'dodge'], ...rows],
      'llrrrrrrr',
    ),
    '  (chance of success/most damage; for magic, chance/mana)',
  ];
}
