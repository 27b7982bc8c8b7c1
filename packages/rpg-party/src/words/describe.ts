import { capitalize, countOf, formatNumber, listOf, type EventOfType } from '@sims/core/internal';
import { ABILITIES } from '../abilities';
import type { Blow, Casting, RpgEvent, Who } from '../events';
import { isHarmful } from '../traits';
import { isOrAre } from './names';
import { battleHour, quietHour } from './scenery';
import { statusText } from './statuses';

const CLOSINGS = ['charges', 'closes on', 'rushes at', 'bears down on'];
const MISSES = ['and misses', 'but it goes wide', 'who ducks in time'];
const FIZZLES = ['but the spell fizzles', 'but fumbles the words', 'but the magic slips away'];
const MONSTER_DEATHS = ['falls', 'is slain', 'goes down', 'drops, and lies still'];
const ENDINGS = ['at an inn', 'at the gates of a town', "at a shepherd's fire", "in an abbey's kitchen"];
/** Descriptions that promise what the rules do not do. Events and saves keep them as they are. */
const RETOLD = new Map([
  [
    'She circles out of reach, and drops stones on whatever looks up.',
    'She drops stones from low overhead, and twists away from many a blow.',
  ],
  [
    'A wiry little raider that is brave only in a crowd.',
    'A wiry little raider, and a danger only in a crowd.',
  ],
]);
const BOONS = new Map<string, (power: string) => string>([
  ['barrier', (power) => `it will stop ${power} damage`],
  ['armor', (power) => `every blow does ${power} less`],
  ['veil', (power) => `weapons lose ${power} points of their chance to hit`],
]);

/** Variety comes from a number that the event already has, so that words draw no dice. */
const vary = (phrases: readonly string[], number: number): string => phrases[number % phrases.length]!;
const names = (fighters: readonly Who[]): string => listOf(fighters.map(({ name }) => name));

/** A mod's own events go to `other`. */
export function describe(event: RpgEvent<string>, other: (event: never) => string): string {
  return capitalize(sentenceOf(event, other));
}

function sentenceOf(event: RpgEvent<string>, other: (event: never) => string): string {
  switch (event.type) {
    case 'hourPassed':
      return quietHour(event.scenery, event.hour);
    case 'battleStarted':
      return battleHour(event.scenery, event.hour, event.foes);
    case 'monsterMet':
      return `${event.kind}: ${RETOLD.get(event.description) ?? event.description}`;
    case 'roundStarted':
      return `Round ${event.round}`;
    case 'closed':
      return `${event.actor.name} ${vary(CLOSINGS, event.actor.id + event.target.id)} ${event.target.name}.`;
    case 'attacked':
      return attackText(event);
    case 'spellCast':
      return spellText(event);
    case 'statusBegan':
    case 'statusHurt':
    case 'statusHealed':
    case 'statusCostTurn':
    case 'statusEnded':
      return statusText(event);
    case 'exhausted':
      return `${event.target.name} is worn down by the long fight: ${damageText({ ...event, prevented: [] })}.`;
    case 'died':
      return event.side === 'party'
        ? `${event.fighter.name} is killed by ${event.cause}!`
        : `${event.fighter.name} ${vary(MONSTER_DEATHS, event.fighter.id)}.`;
    case 'battleWon':
      return victoryText(event);
    case 'coinsDivided':
      return divisionText(event);
    case 'potionDrunk': {
      const value = `${formatNumber(event.value)}${ABILITIES[event.ability].startsWith('chance') ? '%' : ''}`;
      return `${event.drinker.name} drinks a Potion of ${event.potion}: ${ABILITIES[event.ability]} rises by ${formatNumber(event.gain)}, to ${value}.`;
    }
    case 'partyRested': {
      const { members } = event;
      const who = members.length > 2 ? `all ${members.length}` : names(members);
      return `After a rest, ${who} ${isOrAre(members.length)} at full strength.`;
    }
    case 'partyWiped':
      return defeatText(event.coinsLost);
    case 'adventureEnded':
      return `The road ends ${vary(ENDINGS, names(event.survivors).length)}, where ${names(event.survivors)} ${event.survivors.length === 1 ? 'tells' : 'tell'} the tale.`;
    default:
      return other(event);
  }
}

function victoryText({ rounds, fallen }: EventOfType<RpgEvent, 'battleWon'>): string {
  const victory = `The battle is won in ${countOf(rounds, 'round')}`;
  if (fallen.length === 0) return `${victory}.`;
  return `${victory}, but ${names(fallen)} ${isOrAre(fallen.length)} dead.`;
}

function defeatText(coinsLost: number): string {
  if (coinsLost === 0) return 'The whole party is dead.';
  return `The whole party is dead, and ${countOf(coinsLost, 'coin')} ${coinsLost === 1 ? 'lies' : 'lie'} on the field.`;
}

function attackText(attack: EventOfType<RpgEvent, 'attacked'>): string {
  const swing = `${attack.actor.name} ${attack.verb} ${attack.target.name}`;
  switch (attack.outcome) {
    case 'miss':
      return `${swing}, ${attack.roll - attack.needed <= 3 ? 'and misses by a hair' : vary(MISSES, attack.roll)}.`;
    case 'veiled':
      if (attack.decidedBy) return `${swing}, but the ${attack.decidedBy} makes it miss.`;
      return `${swing}, but is fooled by the ${attack.prevented[0]!.source}.`;
    default: {
      const { outcome, decidedBy, added } = attack;
      const critical = outcome === 'critical' ? ', a critical hit' : '';
      const thanks = decidedBy ? `, and hits thanks to the ${decidedBy}` : '';
      const others = added?.filter(({ source }) => source !== decidedBy) ?? [];
      return `${swing}${critical}${thanks}: ${damageText({ ...attack, added: others })}.`;
    }
  }
}

/** `7 damage (12 left)`, with what statuses added and kept off. Armour is too common to tell of. */
function damageText({ damage, prevented, added = [], health }: Omit<Blow, 'target'>): string {
  const wards = prevented.filter(({ source }) => source !== 'armour');
  const soaks = wards.map(
    ({ source, amount, broke }) => `${source} stops ${formatNumber(amount)}${broke ? ' and breaks' : ''}`,
  );
  const gains = added.map(({ source, amount }) => `${source} adds ${formatNumber(amount)}`);
  const notes = [...gains, ...soaks, ...(damage > 0 && health > 0 ? [`${formatNumber(health)} left`] : [])];
  return `${damage > 0 ? formatNumber(damage) : 'no'} damage${notes.length > 0 ? ` (${notes.join('; ')})` : ''}`;
}

function spellText({
  actor,
  spell,
  effect,
  targets,
  roll,
  needed,
  blows,
  healed,
  ward,
}: Casting<string>): string {
  // Of a mod's effect, only its blows show that it is aimed at somebody.
  const isHostile = isHarmful(effect) || blows !== undefined;
  const isSelf = targets.length === 1 && targets[0]!.id === actor.id;
  const preposition = isHostile ? 'at' : 'on';
  const aim = isSelf ? 'in self-defence' : `${preposition} ${names(targets)}`;
  if (roll > needed) return `${actor.name} tries ${spell} ${aim}, ${vary(FIZZLES, roll)}.`;
  const boon = ward && BOONS.get(effect)?.(formatNumber(ward.power));
  const healing = healed ? `, and ${actor.name} gains ${formatNumber(healed)} health` : '';
  if (!blows?.length) return `${actor.name} casts ${spell} ${aim}${boon ? `: ${boon}` : ''}${healing}.`;
  if (blows.length === 1) return `${actor.name} casts ${spell} ${aim}: ${damageText(blows[0]!)}${healing}.`;
  return `${actor.name} casts ${spell}: ${blows.map((blow) => `${blow.target.name} takes ${damageText(blow)}`).join(', ')}${healing}.`;
}

function divisionText({ coins, from, shares }: EventOfType<RpgEvent, 'coinsDivided'>): string {
  if (coins === 0) return 'There is not a coin to be found.';
  const source = from
    ? `${from.name}'s purse holds ${countOf(coins, 'coin')}`
    : `The spoils come to ${countOf(coins, 'coin')}`;
  if (shares.length === 1) return `${source}, and ${names(shares)} has nobody to share with.`;
  const least = Math.min(...shares.map((share) => share.coins));
  const lucky = shares.filter((share) => share.coins > least);
  if (least === 0) return `${source}${coins > 1 ? ': one each for' : ', which goes to'} ${names(lucky)}.`;
  return `${source}: ${formatNumber(least)} each${lucky.length > 0 ? `, and one more for ${names(lucky)}` : ''}.`;
}
