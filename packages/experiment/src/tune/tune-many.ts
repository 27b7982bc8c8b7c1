// Response surfaces in a trust region, after a survey of the whole ranges. The manual names the sources.
// A surface is quadratic, or logistic for a chance, and its best place is found by Levenberg and Marquardt's method.
import { SimsError } from '@sims/core';
import { listOf } from '@sims/core/internal';
import { deviation, least, sort } from 'd3-array';
import type { Evaluator } from '../study/evaluator';
import { sobolPoints } from '../study/sobol-points';
import type { Goal, TuneAnswer } from '../study/tune-types';
import { Aims } from './aims';
import { bestAllowed } from './best-allowed';
import { climbAxes } from './climb-axes';
import { Surface, type Box, type Sample } from './surface';
import { verifySettings, type SearchEnd, type TrustRegion } from './verify-settings';

const SURVEY = { points: 256, replicates: 4, finalists: 12, finalReplicates: 32 };
const MOST_SURFACES = 60;
const MOST_DESCENTS = 5;
const MOST_RUNS_A_SURFACE = 40_000;
const MOST_RUNS = 300_000;
/** Of the ranges. */
const RADIUS = { first: 0.25, largest: 0.5, smallest: 1e-6 };
/** What the radius is multiplied by. */
const SCALING = { closingIn: 0.5, afterLuck: 0.7, moving: 1.5 };
/** What the replicates are multiplied by: the shortfall with a margin, up to a limit. */
const MORE_RUNS = { margin: 1.3, most: 8 };
const FEWEST_POINTS = 32;
/** Of the radius. */
const EDGE = 0.05;
/** In tolerances. */
const LEAST_GAIN = 1e-3;
/** In tolerances: a search that must stop, though it could gain more than this, has not reached its end. */
const MOST_GAIN_LEFT = 0.1;
/** Where no tolerance is given for a metric to maximise or minimise: this much of its spread over the ranges. */
const SHARE_OF_SPREAD = 0.06;
/** In tolerances: the standard error of a surface at its best place. Aiming at a target is finished by measuring. */
const EXACTNESS = { target: 1.5, extreme: 0.25 };

export async function tuneMany(goals: readonly Goal[], evaluator: Evaluator): Promise<TuneAnswer> {
  const search = new Search(goals, evaluator);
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
  let from: TrustRegion = {
    place: start.place,
    radius: RADIUS.first,
    replicates: SURVEY.replicates,
  };
  for (let descent = 1; ; descent++) {
    const end = await search.descend(from, aims);
    const isLast = descent === MOST_DESCENTS;
    const answer = await verifySettings(evaluator, aims, end, search.trail, !isLast);
    const { values } = search.trail.at(-1)!;
    if (!answer) {
      from = { ...end, place: evaluator.space.placeOf(values), radius: end.radius / 2 };
      continue;
    }
    if (aims.areTargets && (answer.reached || isLast)) return answer;

    // Neither the best nor out of reach, until each parameter has been tried around the end.
    const better = await climbAxes(evaluator, aims, values, end, `climb ${descent}`);
    const checked = { ...answer, runs: evaluator.runs };
    if (!better) return checked;
    if (isLast) return better.gain > MOST_GAIN_LEFT ? unreached(checked) : checked;
    from = { ...end, place: evaluator.space.placeOf(better.values) };
  }
}

function unreached(answer: TuneAnswer): TuneAnswer {
  const targets = Object.entries(answer.targets).map(
    ([metric, found]) => [metric, { ...found, reached: false }] as const,
  );
  return { ...answer, reached: false, targets: Object.fromEntries(targets) };
}

/** What a surface says of its best place. */
interface Forecast {
  readonly best: readonly number[];
  readonly means: readonly number[];
  /** Of the box, where the ranges go on. */
  readonly isAtEdge: boolean;
  /** Whether the samples stray too far from the surface for it to be trusted. */
  readonly misfits: boolean;
  /** Whether it is better than the centre by more than noise. */
  readonly gainsSurely: boolean;
  /** How many times the runs it would take to know the means well enough. */
  readonly shortfall: number;
}

/** The next region after a surface that fits. Nothing if neither moving nor more runs would help. */
function advance(region: TrustRegion, forecast: Forecast, mostReplicates: number): TrustRegion | undefined {
  const { best, isAtEdge, gainsSurely, shortfall } = forecast;
  if (isAtEdge && gainsSurely)
    return { ...region, place: best, radius: Math.min(RADIUS.largest, SCALING.moving * region.radius) };
  const growth = Math.min(MORE_RUNS.most, MORE_RUNS.margin * shortfall);
  const replicates = Math.min(Math.ceil(region.replicates * growth), mostReplicates);
  if (shortfall <= 1 || replicates <= region.replicates) return undefined;
  return { ...region, place: best, replicates };
}

class Search {
  readonly trail: TuneAnswer['trail'][number][] = [];
  private rounds = 0;

  constructor(
    private readonly goals: readonly Goal[],
    private readonly evaluator: Evaluator,
  ) {}

  survey(): Promise<Sample[]> {
    const { size } = this.evaluator.space;
    const whole = { centre: [], low: new Array<number>(size).fill(0), high: new Array<number>(size).fill(1) };
    return this.sampleBox(whole, SURVEY.points * (size > 4 ? 2 : 1), SURVEY.replicates);
  }

  /** The best of some places, which all meet the same seeds. */
  async race(places: readonly (readonly number[])[], replicates: number, aims: Aims): Promise<Sample> {
    const key = this.evaluator.keyOf(`race ${this.nextRound()}`);
    const samples = await this.measure(places, replicates, () => key);
    return least(samples, ({ means }) => aims.lossOf(means))!;
  }

  /** Moves the box while that gains, shrinks it while a quadratic does not fit, and adds runs while noise hides the answer. */
  async descend(from: TrustRegion, aims: Aims): Promise<SearchEnd> {
    const { space } = this.evaluator;
    // At least twice a quadratic's coefficients, and a power of two.
    const points = 2 ** Math.ceil(Math.log2(Math.max(FEWEST_POINTS, (space.size + 1) * (space.size + 2))));
    let region = from;
    for (let count = 1; ; count++) {
      const box = this.boxAround(region.place, region.radius);
      const samples = await this.sampleBox(box, points, region.replicates);
      const surface = new Surface(space, box, samples);
      const forecast = this.forecastOf(
        surface,
        await bestAllowed(surface, aims, this.evaluator),
        region,
        aims,
      );
      const isLast =
        count === MOST_SURFACES || this.evaluator.runs > MOST_RUNS || region.radius < RADIUS.smallest;

      if (forecast.misfits) {
        const next = await this.shrink(region, forecast, samples, aims);
        if (isLast) return { ...region, place: next.place, surface };
        region = next;
      } else {
        this.trail.push({ values: space.valuesAt(forecast.best), means: forecast.means });
        const next = advance(region, forecast, Math.floor(MOST_RUNS_A_SURFACE / points));
        if (isLast || !next) return { ...region, place: forecast.best, surface };
        region = next;
      }
    }
  }

  private forecastOf(surface: Surface, best: readonly number[], region: TrustRegion, aims: Aims): Forecast {
    const { box } = surface;
    const means = surface.meansAt(best);
    const errors = surface.at(best, 'errorAt');
    const needs = aims.needsAt(means, aims.areTargets ? EXACTNESS.target : EXACTNESS.extreme);
    // Any misfit hides where the top is, but a target need only be met within its tolerance.
    const allowedMisfit = (goal: number): number =>
      aims.areTargets ? Math.max(needs[goal]! / 4, 2 * errors[goal]!) : needs[goal]! / 1e4;
    const isAtEdge = best.some((share, axis) => {
      const margin = EDGE * region.radius + this.evaluator.space.cellAt(axis, share) / 2;
      const isAtLow = box.low[axis]! > 0 && share <= box.low[axis]! + margin;
      const isAtHigh = box.high[axis]! < 1 && share >= box.high[axis]! - margin;
      return isAtLow || isAtHigh;
    });
    const gain = aims.lossOf(surface.meansAt(region.place)) - aims.lossOf(means);
    const doubt = Math.hypot(...errors.map((error, goal) => error / aims.tolerances[goal]!));
    return {
      best,
      means,
      isAtEdge,
      misfits: surface.at(best, 'misfitAt').some((misfit, goal) => misfit > allowedMisfit(goal)),
      gainsSurely: gain > 2 * doubt + LEAST_GAIN,
      shortfall: Math.max(...errors.map((error, goal) => (error / needs[goal]!) ** 2)),
    };
  }

  /** A surface that does not fit is not trusted: its best place races the centre and the luckiest sample. */
  private async shrink(
    region: TrustRegion,
    { best, isAtEdge }: Forecast,
    samples: readonly Sample[],
    aims: Aims,
  ): Promise<TrustRegion> {
    const { space } = this.evaluator;
    const luckiest = least(samples, ({ means }) => aims.lossOf(means))!.place;
    const replicates = Math.min(4 * region.replicates, MOST_RUNS_A_SURFACE / 4);
    const winner = await this.race([region.place, best, luckiest], replicates, aims);
    const values = space.valuesAt(winner.place);
    this.trail.push({ values, means: winner.means });

    const hasWon = (place: readonly number[]): boolean => String(space.valuesAt(place)) === String(values);
    const scaled = (factor: number): TrustRegion => ({
      ...region,
      place: winner.place,
      radius: region.radius * factor,
    });
    if (hasWon(region.place)) return scaled(SCALING.closingIn);
    if (!hasWon(best)) return scaled(SCALING.afterLuck);
    return scaled(isAtEdge ? 1 : SCALING.closingIn);
  }

  private nextRound(): number {
    this.rounds++;
    return this.rounds;
  }

  /** A whole parameter keeps its neighbours in the box, until that is far smaller than the step to them. */
  private boxAround(centre: readonly number[], radius: number): Box {
    const reaches = centre.map((share, axis) => {
      const cell = this.evaluator.space.cellAt(axis, share);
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
    const { space } = this.evaluator;
    const round = this.nextRound();
    const points = sobolPoints(space.size, 4 * count, this.evaluator.rng(`box ${round}`))
      .map((point) => point.map((share, axis) => low[axis]! + share * (high[axis]! - low[axis]!)))
      .map((place) => ({ place, values: space.valuesAt(place) }));
    const first = await this.evaluator.allowed(points.slice(0, count));
    const allowed = first.length === count ? first : (await this.evaluator.allowed(points)).slice(0, count);
    const places = [...allowed.map(({ place }) => place), ...(centre.length > 0 ? [centre] : [])];
    return this.measure(places, replicates, (index) => this.evaluator.keyOf(`box ${round} ${index}`));
  }

  /** Leaves out a point at which no run gives some metric a value. */
  private async measure(
    places: readonly (readonly number[])[],
    replicates: number,
    keyOf: (index: number) => string,
  ): Promise<Sample[]> {
    const { space } = this.evaluator;
    const trials = places.map((place, index) => ({ key: keyOf(index), values: space.valuesAt(place) }));
    const samples = (await this.evaluator.run({ trials, replicates })).flatMap((result) => {
      const tallies = this.goals.map(({ metric }) => this.evaluator.tallyOf(result, metric));
      const observations = tallies.map(({ n, mean, sd, isShare }) => ({
        runs: n,
        mean,
        variance: n > 1 ? sd * sd : 0,
        isShare,
      }));
      const sample = {
        place: space.placeOf(result.values),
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
