import type { Rng } from '@sims/core';
import { addressAt, startsOf } from './address';
import { Hero } from './entities/hero';
import { lettersOf, Maze } from './entities/maze';
import { createPhysicist, overrideIn, type MazeKinds } from './kinds';
import type { MazeParams } from './params';
import type { MazeView } from './view';

/** Draws the maze and the start, where the parameters do not give them. */
export function setUp(
  params: MazeParams,
  classes: MazeKinds,
  rng: Rng,
): { maze: Maze; hero: Hero; physicists: MazeView['physicists']; unknownRules: string | undefined } {
  const { size, layout, start } = params;
  const kinds = Object.entries(params.physicists).map(([key, row]) => createPhysicist(classes, key, row));

  const letters = layout?.map(lettersOf);
  const centre = (size * size - 1) / 2;
  let unknownRules: string | undefined;
  const cells = Array.from({ length: size * size }, (_, index) => {
    if (index === centre) return undefined;
    const { row, column } = addressAt(index, size);
    const kind = letters
      ? kinds.find(({ original }) => original.letter === letters[row - 1]![column - 1])!
      : rng.pick(kinds);
    const physicist = kind.original.clone(index + 1);
    // Each is examined, since a constructor may treat each in its own way.
    if (!classes.isStock) unknownRules ??= overrideIn(physicist, kind.traits);
    return physicist;
  });
  const address = start ? { row: start[0]!, column: start[1]! } : rng.pick(startsOf(size));

  return {
    unknownRules,
    maze: new Maze(size, cells),
    hero: new Hero(params.heroName, params.heroHealth, address),
    physicists: Object.freeze(
      Object.fromEntries(
        kinds.map(({ original: { letter, name }, traits: { health, chances } }) => [
          letter,
          Object.freeze({ name, health, chances }),
        ]),
      ),
    ),
  };
}
