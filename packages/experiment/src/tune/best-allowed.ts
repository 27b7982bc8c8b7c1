import { least, range } from 'd3-array';
import type { Evaluator } from '../study/evaluator';
import type { Aims } from './aims';
import type { Surface } from './surface';

const STEPS = 16;

/**
 * The best place on a surface that breaks no rule between parameters. The surface knows no such rule, so this
 * tries the way back to the centre, and the best with each one or two parameters left where they are.
 */
export async function bestAllowed(
  surface: Surface,
  aims: Aims,
  evaluator: Evaluator,
): Promise<readonly number[]> {
  const { space } = evaluator;
  const { centre } = surface.box;
  const allowed = async (places: readonly (readonly number[])[]): Promise<number[][]> =>
    (await evaluator.allowed(places.map((place) => ({ values: space.valuesAt(place) })))).map(({ values }) =>
      space.placeOf(values),
    );
  const wanted = surface.best(aims);
  const [asWanted] = await allowed([wanted]);
  if (asWanted) return asWanted;

  const axes = range(space.size);
  const pins = axes.flatMap((axis) => axes.slice(axis).map((other) => [axis, other]));
  const wayBack = range(1, STEPS).map((step) =>
    wanted.map((share, axis) => share + (step / STEPS) * (centre[axis]! - share)),
  );
  const others = await allowed([...pins.map((pinned) => surface.best(aims, pinned)), ...wayBack]);
  return least([centre, ...others], (place) => aims.lossOf(surface.meansAt(place)))!;
}
