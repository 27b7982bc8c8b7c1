// Schelling's model of segregation, as a model of one's own: a mild wish for like neighbours sorts a town.
import { defineModel, NEXT, param, requireNext, type Scene } from '@sims/core';

type Kind = 'blue' | 'orange';
type Moved = { readonly type: 'moved'; readonly count: number };
type Town = { readonly size: number; readonly round: number; readonly homes: readonly (Kind | null)[] };

const AROUND = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => ({ dx, dy })))
  .filter(({ dx, dy }) => dx || dy);
const LOOKS = {
  blue: { color: '#0072b2', shape: 'circle', ink: 'blue', mark: 'o ' },
  orange: { color: '#e69f00', shape: 'square', ink: 'yellow', mark: 'x ' },
} as const;

/** The share of a household's neighbours who are like it. With none, it has nothing against the place. */
function likeness({ size, homes }: Town, home: number): number {
  const x = home % size;
  const y = Math.floor(home / size);
  const neighbours = AROUND.filter(({ dx }) => x + dx >= 0 && x + dx < size).flatMap(
    ({ dx, dy }) => homes[(y + dy) * size + x + dx] ?? [],
  );
  if (neighbours.length === 0) return 1;
  return neighbours.filter((kind) => kind === homes[home]).length / neighbours.length;
}

const homesOf = ({ homes }: Town, ...kinds: (Kind | null)[]): number[] =>
  [...homes.keys()].filter((home) => kinds.includes(homes[home]!));

function scene(town: Town, seed: string): Scene {
  const { size, round } = town;
  const layers = (['blue', 'orange'] as const).map((kind) => ({
    ...LOOKS[kind],
    label: kind,
    size: 1,
    x: homesOf(town, kind).map((home) => home % size),
    y: homesOf(town, kind).map((home) => Math.floor(home / size)),
  }));
  return { title: `Round ${round}`, subtitle: `seed ${seed}`, width: size, height: size, layers };
}

export default defineModel({
  id: 'schelling',
  rulesVersion: 1,
  params: param.group('A town', {
    size: param.integer('Homes a side', { default: 24, min: 2, max: 200 }),
    empty: param.number('Chance that a home starts empty', { default: 0.1, min: 0, max: 1 }),
    wish: param.number('Share of like neighbours that a household wants', { default: 0.4, min: 0, max: 1 }),
    rounds: param.integer('The most rounds', { default: 50, min: 0, max: 10_000 }),
  }),
  presets: { choosy: { meaning: 'Most neighbours must be alike', params: { wish: 0.7 } } },
  metrics: {
    alike: { kind: 'number', meaning: "The mean share of a household's neighbours who are like it" },
    unhappy: { kind: 'number', meaning: 'Households that would move' },
  },
  describe: ({ count }: Moved) => `Households that move: ${count}.`,

  start({ size, empty, wish, rounds }, rng, events) {
    const homes = Array.from({ length: size * size }, () =>
      rng.chance(empty) ? null : rng.pick<Kind>(['blue', 'orange']),
    );
    const town = { size, round: 0, homes };
    const households = (): number[] => homesOf(town, 'blue', 'orange');
    const unhappy = (): number[] => households().filter((home) => likeness(town, home) < wish);
    return {
      get done() {
        return town.round === rounds || unhappy().length === 0;
      },
      view: (): Town => ({ ...town, homes: [...homes] }),
      actions: () => [NEXT],
      metrics: () => ({
        alike: households().reduce((sum, home, _, { length }) => sum + likeness(town, home) / length, 0),
        unhappy: unhappy().length,
      }),
      apply(action) {
        requireNext(action);
        // The unhappy all leave, and are dealt out among the homes that then stand empty.
        const leaving = unhappy();
        const movers = leaving.map((home) => homes[home]!);
        const vacant = rng.shuffled([...leaving, ...homesOf(town, null)]);
        for (const [index, home] of vacant.entries()) homes[home] = movers[index] ?? null;
        town.round++;
        events.emit({ type: 'moved', count: movers.length });
      },
    };
  },

  show: {
    title: "Schelling's town",
    text: ({ size, homes }, { paint }) =>
      Array.from({ length: size }, (_, row) => homes.slice(row * size, (row + 1) * size))
        .map((row) => row.map((kind) => (kind ? paint(LOOKS[kind].mark, LOOKS[kind].ink) : '  ')).join(''))
        .reverse(),
    scene,
    mostSteps: ({ rounds }) => rounds,
  },
});
