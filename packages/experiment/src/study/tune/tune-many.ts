// Response surfaces in a trust region, after a survey of the whole ranges. The manual names the sources.
import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import { deviation, least, sort } from 'd3-array';
import type { Lab } from '../lab';
import { sobolPoints } from '../sobol-points';
import { Aims } from './aims';
import { bestAllowed } from './best-allowed';
import { checkSettings, type Landing } from './check-settings';
import type { Goal, TuneAnswer } from './question';
import { Surface, type Box, type Sample } from './surface';

const SURVEY = { points: 256, replicates: 4, finalists: 12, finalReplicates: 32 };
const MOST_SURFACES = 60;
const MOST_DESCENTS = 5;
const MOST_RUNS_A_SURFACE = 40_000;
const MOST_RUNS = 300_000;
/** Of the ranges. */
const RADIUS = { first: 0.25, largest: 0.5, smallest: 1e-6 };
/** Where no tolerance is given for a metric to maximise or minimise: this much of its spread over the ranges. */
const SHARE_OF_SPREAD = 0.06;
/** In tolerances: the standard error of a surface at its best place. Aiming at a target is finished by measuring. */
const EXACTNESS = { target: 1.5, extreme: 0.25 };

export async function tuneMany(goals: readonly Goal[], lab: Lab): Promise<TuneAnswer> {
  const search = new Search(goals, lab);
  const surveyed = await search.survey();
  const tolerances = goals.map(
    ({ tolerance }, goal) =>
      tolerance ?? (SHARE_OF_SPREAD * (deviation(surveyed, ({ means }) => means[goal]) ?? 0) || 1),
  );
  const aims = new Aims(goals, tolerances);
  const finalists = sort(surveyed, ({ means }) => aims.lossOf(means)).slice(0, SURVEY.finalists);
  const start = await search.race(
    finalists.map(({ place }) => place),
    SURVEY.finalReplicates,
    aims,
  );
  let from: Omit<Landing, 'surface'> = {
    place: start.place,
    radius: RADIUS.first,
    replicates: SURVEY.replicates,
  };
  for (let descent = 1; ; descent++) {
    const landing = await search.descend(from, aims);
    const answer = await checkSettings(lab, aims, landing, search.trail, descent < MOST_DESCENTS);
    if (answer) return answer;
    from = { ...landing, place: lab.space.placeOf(search.trail.at(-1)!.values), radius: landing.radius / 2 };
  }
}

class Search {
  readonly trail: TuneAnswer['trail'][number][] = [];
  private rounds = 0;

  constructor(
    private readonly goals: readonly Goal[],
    private readonly lab: Lab,
  ) {}

  survey(): Promise<Sample[]> {
    const { size } = this.lab.space;
    const whole = { centre: [], low: new Array<number>(size).fill(0), high: new Array<number>(size).fill(1) };
    return this.sampleBox(whole, SURVEY.points * (size > 4 ? 2 : 1), SURVEY.replicates);
  }

  /** The best of some places, which all meet the same seeds. */
  async race(places: readonly (readonly number[])[], replicates: number, aims: Aims): Promise<Sample> {
    const key = this.lab.keyOf(`race ${++this.rounds}`);
    const samples = await this.measure(places, replicates, () => key);
    return least(samples, ({ means }) => aims.lossOf(means))!;
  }

  /** Moves the box while that gains, shrinks it while a quadratic does not fit, and adds runs while noise hides the answer. */
  async descend(from: Omit<Landing, 'surface'>, aims: Aims): Promise<Landing> {
    const { space } = this.lab;
    const points = 2 ** Math.ceil(Math.log2(Math.max(32, (space.size + 1) * (space.size + 2))));
    let { place: centre, radius, replicates } = from;
    for (let count = 1; ; count++) {
      const box = this.boxAround(centre, radius);
      const samples = await this.sampleBox(box, points, replicates);
      const surface = new Surface(space, box, samples);
      const best = await bestAllowed(surface, aims, this.lab);
      const [means, errors] = [surface.meansAt(best), surface.at(best, 'errorAt')];
      const needs = aims.needsAt(means, aims.areTargets ? EXACTNESS.target : EXACTNESS.extreme);
      const isLast = count === MOST_SURFACES || this.lab.runs > MOST_RUNS || radius < RADIUS.smallest;
      // Any misfit hides where the top is, but a target need only be met within its tolerance.
      const misfits = surface
        .at(best, 'misfitAt')
        .some(
          (misfit, goal) =>
            misfit > (aims.areTargets ? Math.max(needs[goal]! / 4, 2 * errors[goal]!) : needs[goal]! / 1e4),
        );
      const isAtEdge = best.some((share, axis) => {
        const margin = 0.05 * radius + space.cellOf(axis) / 2;
        return (
          (box.low[axis]! > 0 && share <= box.low[axis]! + margin) ||
          (box.high[axis]! < 1 && share >= box.high[axis]! - margin)
        );
      });

      if (misfits) {
        const luckiest = least(samples, (sample) => aims.lossOf(sample.means))!.place;
        const winner = await this.race(
          [centre, best, luckiest],
          Math.min(4 * replicates, MOST_RUNS_A_SURFACE / 4),
          aims,
        );
        const [stays, follows] = [centre, best].map(
          (place) => String(space.valuesAt(place)) === String(space.valuesAt(winner.place)),
        );
        this.trail.push({ values: space.valuesAt(winner.place), means: winner.means });
        if (isLast) return { place: winner.place, surface, radius, replicates };
        [centre, radius] = [winner.place, radius * (stays ? 0.5 : !follows ? 0.7 : isAtEdge ? 1 : 0.5)];
        continue;
      }
      this.trail.push({ values: space.valuesAt(best), means });
      const gain = aims.lossOf(surface.meansAt(centre)) - aims.lossOf(means);
      const doubt = Math.hypot(...errors.map((error, goal) => error / aims.tolerances[goal]!));
      const shortfall = Math.max(...errors.map((error, goal) => (error / needs[goal]!) ** 2));
      const moves = isAtEdge && gain > 2 * doubt + 1e-3;
      const more = Math.min(
        Math.ceil(replicates * Math.min(8, 1.3 * shortfall)),
        Math.floor(MOST_RUNS_A_SURFACE / points),
      );
      if (isLast || (!moves && (shortfall <= 1 || more <= replicates)))
        return { place: best, surface, radius, replicates };
      centre = best;
      if (moves) radius = Math.min(RADIUS.largest, 1.5 * radius);
      else replicates = more;
    }
  }

  /** A whole parameter keeps its neighbours in the box, until that is far smaller than the step to them. */
  private boxAround(centre: readonly number[], radius: number): Box {
    const reaches = centre.map((_, axis) => {
      const cell = this.lab.space.cellOf(axis);
      return cell === 0 || radius < cell / 4
        ? radius
        : cell * (Math.max(1, Math.round(radius / cell)) + 0.499);
    });
    return {
      centre,
      low: centre.map((share, axis) => Math.max(0, share - reaches[axis]!)),
      high: centre.map((share, axis) => Math.min(1, share + reaches[axis]!)),
    };
  }

  /** As many points as the model allows of four times `count`, up to `count`. Each has seeds of its own. */
  private async sampleBox({ centre, low, high }: Box, count: number, replicates: number): Promise<Sample[]> {
    const { space } = this.lab;
    const round = ++this.rounds;
    const points = sobolPoints(space.size, 4 * count, this.lab.rng(`box ${round}`))
      .map((point) => point.map((share, axis) => low[axis]! + share * (high[axis]! - low[axis]!)))
      .map((place) => ({ place, values: space.valuesAt(place) }));
    const first = await this.lab.valid(points.slice(0, count));
    const allowed = first.length === count ? first : (await this.lab.valid(points)).slice(0, count);
    const places = [...allowed.map(({ place }) => place), ...(centre.length > 0 ? [centre] : [])];
    return this.measure(places, replicates, (index) => this.lab.keyOf(`box ${round} ${index}`));
  }

  /** Leaves out a point at which no run gives some metric a value. */
  private async measure(
    places: readonly (readonly number[])[],
    replicates: number,
    keyOf: (index: number) => string,
  ): Promise<Sample[]> {
    const { space } = this.lab;
    const trials = places.map((place, index) => ({ key: keyOf(index), values: space.valuesAt(place) }));
    const samples = (await this.lab.run({ trials, replicates })).flatMap((tried) => {
      const tallies = this.goals.map(({ metric }) => this.lab.tallyOf(tried, metric));
      const observations = tallies.map(({ n, mean, sd, isShare }) => ({
        runs: n,
        mean,
        variance: n > 1 ? sd * sd : 0,
        isShare,
      }));
      const sample = {
        place: space.placeOf(tried.values),
        means: tallies.map(({ mean }) => mean),
        observations,
      };
      return tallies.every(({ n }) => n > 0) ? sample : [];
    });
    if (samples.length > 0) return samples;
    throw new SimsError(
      'RUN_FAILED',
      `No run gave a value to ${listOf(this.goals.map(({ metric }) => metric))}.`,
    );
  }
}
