/** The first hour begins at six in the morning. */
const FIRST_HOUR = 6;

/** Each is a way to go, and a place on it. */
const LANDS = [
  ['follows a cart track between hedgerows', 'At a bend in the cart track'],
  ['climbs through a stand of old beeches', 'Under the old beeches'],
  ['fords a cold, quick river', 'At the ford'],
  ['crosses an open moor', 'Out on the moor'],
  ['skirts a village that has been empty for years', 'In an empty village'],
  ['picks its way along a ridge', 'High on a ridge'],
  ['wades the edge of a marsh', 'Among the reeds of a marsh'],
  ['passes a ring of standing stones', 'By a ring of standing stones'],
  ['winds down into a gorge', 'At the bottom of a gorge'],
  ['walks the shore of a black lake', 'On the shore of a black lake'],
  ['cuts through an orchard gone wild', 'In an orchard gone wild'],
  ['files over a rope bridge', 'At the far end of a rope bridge'],
  ['trudges up an old paved road', 'On the old paved road'],
  ['threads a forest of dead pines', 'Among dead pines'],
  ['rests in the lee of a ruined watchtower', 'Below a ruined watchtower'],
  ['scrambles across a slope of scree', 'On a slope of scree'],
  ['edges past the mouth of a flooded mine', 'At the mouth of a flooded mine'],
  ['walks between grassy barrows', 'Between two barrows'],
  ['pushes through bracken as tall as a horse', 'Deep in the bracken'],
  ['follows a dry streambed', 'In a dry streambed'],
  ['fills its flasks at a wayside shrine', 'At a wayside shrine'],
  ['passes behind a waterfall', 'In the roar of a waterfall'],
  ['crosses a field where some battle was fought', 'On an old battlefield'],
  ['takes the left fork at a gibbet', 'At a crossroads with a gibbet'],
  ['tramps over a burnt heath', 'On a burnt heath'],
] as const;

const DAWN = [
  'Dew soaks every boot.',
  'The mist is slow to lift.',
  'The first birds are up.',
  'Breakfast is eaten on the move.',
];
const DAY = [
  'A hawk hangs overhead.',
  'Somebody starts a song, and is asked to stop.',
  'A shower comes and goes.',
  'There are tracks, but they are days old.',
  'The map turns out to be upside down.',
  'A hare bolts from underfoot.',
  'Smoke rises, a long way off.',
  'The last of the cheese is shared out.',
  'Flies follow them all the way.',
  'A pedlar hurries by without a word.',
  'The wind smells of rain.',
  'A blister is lanced.',
  'Nothing stirs but the clouds.',
];
const DUSK = ['The shadows grow long.', 'The west turns red.', 'Bats come out to hunt.', 'A lantern is lit.'];
const NIGHT = [
  'An owl calls twice.',
  'The moon comes and goes.',
  'Something howls, and is answered.',
  'Nobody speaks above a whisper.',
  'Frost whitens their cloaks.',
  'A star falls in the north.',
  'Eyes shine in the dark, and blink out.',
  'They steer by the stars.',
  'The lantern gutters, and holds.',
  'Sleep is taken in turns, and briefly.',
  'The dark seems to listen.',
];
const MEETINGS = [
  'the party runs into',
  'the party is set upon by',
  'the way is barred by',
  'the party surprises',
  'the party comes face to face with',
];

/** Steps through a list, so that nothing comes again until all has been used. */
function pick<Item>(items: readonly Item[], scenery: number, hour: number): Item {
  return items[(scenery + hour) % items.length]!;
}

const clockOf = (hour: number): number => (FIRST_HOUR + hour - 1) % 24;
// 7 shares no factor with the number of lands, so neighbours in the list are not neighbours on the road.
const landOf = (scenery: number, hour: number): (typeof LANDS)[number] => pick(LANDS, scenery, 7 * hour);

/** `Hour 3, 08:00.` */
function heading(hour: number): string {
  return `Hour ${hour}, ${String(clockOf(hour)).padStart(2, '0')}:00.`;
}

export function quietHour(scenery: number, hour: number): string {
  const clock = clockOf(hour);
  const details = clock < 5 || clock > 20 ? NIGHT : clock < 7 ? DAWN : clock < 19 ? DAY : DUSK;
  // The second day takes up each list where the first left off.
  const detail = pick(
    details,
    scenery,
    clock + (details === DAY ? 5 : 2) * Math.floor((hour + FIRST_HOUR - 1) / 24),
  );
  return `${heading(hour)} The party ${landOf(scenery, hour)[0]}. ${detail}`;
}

export function battleHour(scenery: number, hour: number, foes: string): string {
  return `${heading(hour)} ${landOf(scenery, hour)[1]}, ${pick(MEETINGS, scenery >> 5, hour + (hour >> 2))} ${foes}.`;
}
