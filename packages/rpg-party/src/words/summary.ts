import { countOf, formatNumber, textTable } from '@sims/core';
import type { RpgSimulation } from '../model';
import type { AdventurerView } from '../view';

const skill = (chance: number, damage: number): string => (chance > 0 ? `${chance}%/${damage}` : '-');

/** The lines that open an adventure: the party. */
export function introduction(run: Pick<RpgSimulation, 'view'>): string[] {
  const { party, hours } = run.view();
  const who = party.length === 1 ? 'A lone adventurer sets' : `A party of ${party.length} sets`;
  return [
    `${who} out at dawn, for ${countOf(hours, 'hour')} on the road.`,
    '',
    ...partyTable(party, 'age', ({ age }) => String(age)),
  ];
}

/** The closing report: the party, the battles, the treasure and the dead. */
export function summary(run: Pick<RpgSimulation, 'view' | 'metrics'>): string[] {
  const { outcome, hour, party, battles } = run.view();
  const metrics = run.metrics();
  const { survivors, monstersSlain, rounds, coinsFound, coinsHeld, coinsLost, potions } = metrics;
  const result =
    outcome === 'wiped'
      ? `The whole party died in hour ${hour}.`
      : `After ${countOf(hour, 'hour')}, ${survivors} of ${party.length} ${survivors === 1 ? 'is' : 'are'} alive.`;
  const living = party.filter(({ death }) => !death);
  const deaths = party.flatMap(({ name, kind, death }) => (death ? [{ name, kind, ...death }] : []));
  deaths.sort((first, second) => first.hour - second.hour || first.round - second.round);
  const battleRows = battles.map((battle) => [
    String(battle.hour),
    battle.foes,
    String(battle.rounds),
    battle.won ? formatNumber(battle.coins) : 'lost',
    battle.potion ?? '',
  ]);
  const section = (heading: string, lines: readonly string[]): string[] => ['', heading, ...lines];
  return [
    result,
    ...(living.length > 0
      ? section(
          'The living',
          partyTable(living, 'coins', ({ purse }) => formatNumber(purse)),
        )
      : []),
    ...(deaths.length > 0
      ? section(
          'The dead',
          deaths.map(
            (death) =>
              `  ${death.name} the ${death.kind}, killed by ${death.cause} in hour ${death.hour}, round ${death.round}`,
          ),
        )
      : []),
    ...section(
      metrics.battles === 0
        ? 'No battles.'
        : `${countOf(metrics.battles, 'battle')} in ${countOf(rounds, 'round')}, with ${countOf(monstersSlain, 'monster')} slain`,
      battleRows.length > 0
        ? textTable([['hour', 'against', 'rounds', 'coins', 'potion'], ...battleRows], 'rlrrl')
        : [],
    ),
    '',
    `Treasure: ${countOf(coinsFound, 'coin')} and ${countOf(potions, 'potion')} found; ${formatNumber(coinsHeld)} held and ${formatNumber(coinsLost)} lost.`,
  ];
}

function partyTable(
  party: readonly AdventurerView[],
  extra: string,
  extraOf: (member: AdventurerView) => string,
): string[] {
  const rows = party.map((member) => {
    const { health, mana, closeHit, closeDamage, rangedHit, rangedDamage, offensiveMagic, defensiveMagic } =
      member.abilities;
    const magic = Math.max(offensiveMagic, defensiveMagic);
    return [
      member.name,
      member.kind,
      extraOf(member),
      member.health < health ? `${member.health}/${health}` : String(health),
      skill(closeHit, closeDamage),
      skill(rangedHit, rangedDamage),
      skill(magic, mana),
    ];
  });
  return [
    ...textTable([['', '', extra, 'health', 'close', 'ranged', 'magic'], ...rows], 'llrrrrr'),
    '  (chance of success/most damage; for magic, chance/mana)',
  ];
}
