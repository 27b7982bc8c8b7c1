// Semi-automatic approximate Bayesian computation. Each round finds the runs that are like the data, and the next
// draws from around their parameters. A regression learns what a run's features tell of each parameter (Fearnhead and
// Prangle), and the runs that are kept are corrected for what still differs (Beaumont, Zhang and Balding).
import { SimsError, type Rng } from '@sims/core';
import { clamp, type Space } from '../study/space';
import { Distance, type Curves } from './curves';
import { MeasurementError } from './measurement-error';
import { Neighbourhood } from './neighbourhood';
import { Region, type Place } from './region';

/** The share of the runs that a regression learns from. */
const NEIGHBOURS = 1 / 3;
const NEIGHBOURS_IN_A_CLEFT = 1 / 12;
const FEWEST_NEIGHBOURS = 120;
/** Narrowing ends once it leaves more than this share of the runs. */
const ENOUGH_LEFT = 0.6;
const MOST_ROUNDS = 16;
/** Of the ranges. A fit that is this exact needs no more rounds. */
const FINEST = 1e-4;
const FEWEST_RUNS_A_PARAM = 10;
/** The fewest runs that can mark out a region. */
const VERY_NEAREST = 30;
const NEVER_LEFT_OUT_A_PARAM = 4;

/** A run, with its parameters. */
export interface Particle {
  /** A whole value is anywhere in its cell. */
  readonly place: Place;
  readonly values: readonly number[];
  readonly curves: Curves;
}

/** All that the method needs of a model and a study. */
export interface FitProblem {
  readonly data: Curves;
  readonly space: Space;
  /** The runs of a round. */
  readonly samples: number;
  readonly rng: (purpose: string) => Rng;
  /** One run at each place that the model allows. */
  readonly runAt: (places: readonly Place[]) => Promise<Particle[]>;
}

export interface Posterior {
  /** A sample of the parameters' distribution. */
  readonly places: readonly Place[];
  /** For each metric, whether no run comes near its data. If so, `places` are only the least bad. */
  readonly areFar: readonly boolean[];
}

/** Throws `RUN_FAILED` if the model gives too few runs to learn from. */
export async function samplePosterior(problem: FitProblem): Promise<Posterior> {
  const { space, samples, rng, runAt } = problem;
  let region = Region.whole(space.size);
  let particles: Particle[] = [];
  let isLast = false;
  for (let round = 1; ; round++) {
    // Those of earlier rounds that lie in the region are as good as new ones. The last round has twice as many.
    const wanted = Math.max(samples / 4, (isLast ? 2 : 1) * samples - particles.length);
    const places = region.draw(space.size, Math.ceil(wanted), rng(`draw ${round}`));
    particles = [...particles, ...(await runAt(places))];
    if (particles.length < FEWEST_RUNS_A_PARAM * (space.size + 1))
      throw new SimsError(
        'RUN_FAILED',
        'Too few points of the ranges are allowed, and give every observed cell a value.',
      );

    const comparison = new Comparison(problem, particles, rng(`compare ${round}`));
    if (isLast) return comparison.posterior();

    const narrower = narrowerRegion(region, particles, comparison);
    region = narrower ?? region.narrowedTo(comparison.likelyPlaces());
    particles = inside(region, particles);
    isLast = !narrower || isExact(particles) || round + 1 === MOST_ROUNDS;
  }
}

/** By the first guess that cuts enough away. */
function narrowerRegion(
  region: Region,
  particles: readonly Particle[],
  comparison: Comparison,
): Region | undefined {
  for (const places of comparison.guesses()) {
    const part = region.narrowedTo(places);
    if (inside(part, particles).length < ENOUGH_LEFT * particles.length) return part;
  }
  return undefined;
}

/** The runs of one round, beside the data. */
class Comparison {
  private readonly neighbourhood: Neighbourhood;
  /** As they would have been observed. */
  private runs: Curves[];
  /** Only if the data are unlike the runs without it. A model that has the noise of the data is given none. */
  private readonly error: MeasurementError | undefined;

  constructor(
    private readonly problem: FitProblem,
    private readonly particles: readonly Particle[],
    private readonly rng: Rng,
  ) {
    this.runs = particles.map(({ curves }) => curves);
    this.neighbourhood = this.nearest(NEIGHBOURS);
    if (this.neighbourhood.holdsData) return;

    const error = new MeasurementError(problem.data, this.runs, problem.space.size);
    this.error = error;
    this.runs = this.runs.map((run) => error.addTo(run, rng));
    this.neighbourhood = this.nearest(NEIGHBOURS);
  }

  /** A regression can be misled, by errors in the data above all, so the very nearest runs are never left out. */
  likelyPlaces(neighbourhood = this.neighbourhood): Place[] {
    const best = this.error ? this.bestFitting(this.neverLeftOut) : [];
    return [
      ...this.adjusted(neighbourhood, ({ place }) => place),
      ...this.mostAlike(this.neverLeftOut),
      ...best,
    ];
  }

  /** Where the parameters may lie, by ever fewer runs: the data may be met only in a cleft, or only by rare luck. */
  *guesses(): Generator<Place[]> {
    yield this.likelyPlaces();
    yield this.likelyPlaces(this.nearest(NEIGHBOURS_IN_A_CLEFT));
    yield [...this.mostAlike(VERY_NEAREST), ...this.bestFitting(this.neverLeftOut)];
  }

  posterior(): Posterior {
    const { data, space } = this.problem;
    const areFar = this.error?.areFar ?? data.map(() => false);
    // Data that are far off are like no run, so there is nothing to adjust by.
    if (areFar.includes(true)) return { places: this.bestFitting(VERY_NEAREST), areFar };
    return { places: this.adjusted(this.neighbourhood, ({ values }) => space.placeOf(values)), areFar };
  }

  private get neverLeftOut(): number {
    return NEVER_LEFT_OUT_A_PARAM * this.problem.space.size;
  }

  /** Feature by feature. */
  private mostAlike(count: number): Place[] {
    return this.neighbourhood.members.slice(0, count).map((run) => this.particles[run]!.place);
  }

  /** Value by value, and without any error. */
  private bestFitting(count: number): Place[] {
    const runs = this.particles.map(({ curves }) => curves);
    const ranked = new Distance(this.problem.data, runs).ranked(this.particles, ({ curves }) => curves);
    return ranked.slice(0, count).map(({ place }) => place);
  }

  private nearest(share: number): Neighbourhood {
    const size = Math.max(FEWEST_NEIGHBOURS, Math.ceil(share * this.runs.length));
    return new Neighbourhood(this.problem.data, this.runs, size, this.rng);
  }

  private adjusted(neighbourhood: Neighbourhood, placeOf: (particle: Particle) => Place): Place[] {
    const { particles, problem } = this;
    return neighbourhood
      .matches(particles.map(({ values }) => problem.space.placeOf(values)))
      .map(({ run, shift }) =>
        placeOf(particles[run]!).map((share, axis) => clamp(share + shift[axis]!, 0, 1)),
      );
  }
}

function inside(region: Region, particles: readonly Particle[]): Particle[] {
  return particles.filter(({ place }) => region.holds(place));
}

function isExact(particles: readonly Particle[]): boolean {
  const first = particles[0];
  if (particles.length < 2) return false;
  return particles.every(({ place, values }) =>
    place.every(
      (share, axis) => values[axis] === first!.values[axis] || Math.abs(share - first!.place[axis]!) < FINEST,
    ),
  );
}
