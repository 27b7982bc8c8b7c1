// The words here are only for the telling. They name no rest, ambush or find, since the rules have none.
import { Rng } from '@sims/core';
import landscape from '../data/landscape.json';

/** The first hour begins at six in the morning. */
const FIRST_HOUR = 6;
/** By the clock. */
const BEGINS = { dawn: 5, day: 7, dusk: 19, night: 21 };
/** The fewest hours that a party stays in a region. */
const SHORTEST_STAY = 3;

const MEETINGS = [
  'the party runs into',
  'the party sights',
  'the way is barred by',
  'the party comes upon',
  'the way ahead is held by',
  'the party meets',
];

const clockOf = (hour: number): number => (FIRST_HOUR + hour - 1) % 24;

function timeOf(hour: number): keyof typeof landscape.details {
  const clock = clockOf(hour);
  if (clock < BEGINS.dawn || clock >= BEGINS.night) return 'night';
  if (clock < BEGINS.day) return 'dawn';
  return clock < BEGINS.dusk ? 'day' : 'dusk';
}

/** A route leads through the regions, some hours in each, and then back through the places that it passed by. */
function placeOf(scenery: number, hour: number): { going: string; at: string } {
  const rng = new Rng(scenery, 'route');
  const regions = rng.shuffled(Object.values(landscape.regions)).map((places) => rng.shuffled(places));
  const outward = regions.flatMap((places) => places.splice(0, rng.int(SHORTEST_STAY, places.length)));
  const route = [...outward, ...regions.reverse().flat()];
  const [going, at] = route[(hour - 1) % route.length]!;
  return { going: going!, at: at! };
}

/** The `turn`th of some phrases, in an order of this adventure's own. None comes again until all have been used. */
export function phraseOf<Phrase>(phrases: readonly Phrase[], scenery: number, turn: number): Phrase {
  return new Rng(scenery, 'phrases').shuffled(phrases)[turn % phrases.length]!;
}

/** `Hour 3, 08:00.` */
function heading(hour: number): string {
  return `Hour ${hour}, ${String(clockOf(hour)).padStart(2, '0')}:00.`;
}

export function quietHour(scenery: number, hour: number): string {
  const time = timeOf(hour);
  const hoursAlike = Array.from({ length: hour }, (_, before) => timeOf(before + 1)).filter(
    (one) => one === time,
  );
  const detail = phraseOf(landscape.details[time], scenery, hoursAlike.length);
  return `${heading(hour)} The party ${placeOf(scenery, hour).going}. ${detail}`;
}

export function battleHour(scenery: number, hour: number, foes: string): string {
  return `${heading(hour)} ${placeOf(scenery, hour).at}, ${phraseOf(MEETINGS, scenery, hour)} ${foes}.`;
}
