// What the data have that the model cannot give: errors of measurement, and the model's own want of truth.
import type { Rng } from '@sims/core';
import { deviation, least, max, mean, median, sum } from 'd3-array';
import { clamp } from '../study/space';
import { Distance, meanSquare, type Curves } from './curves';

/** Runs that stand in for the data, to learn how near the model comes to data that are its own. */
const STAND_INS = 20;
/** The runs among which each stand-in's own nearest is sought. */
const NEAR_RUNS = 400;
const MOST_PERSISTENCE = 0.9;
/** Errors grow with a power of the value: not at all, as those of counts do, or in proportion. */
const POWERS = [0, 0.5, 1];
/** A power suits the misses if its log-likelihood is within this of the best. */
const PLAUSIBLE = 6;
/** Of the mean value. A value of 0 has an error too. */
const LEAST_LEVEL = 0.05;
/** At least this share of the nearest run's squared miss is put down to error, and not to the model's own chance. */
const LEAST_EXCESS = 0.25;
/** The size of the errors is only an estimate, so each run has it times a factor between these. */
const FACTORS = [0.7, 1.4] as const;
/** Data are far from a model if its nearest run misses them steadily by this much of their spread or their size. */
const FAR = 0.3;

/** The size of the error of a value. */
type SdAt = (value: number) => number;

/** How two curves differ at one step, and how high they are there. */
interface Miss {
  readonly size: number;
  readonly level: number;
}

/** Of one metric. */
interface Errors {
  readonly sdAt: SdAt;
  /** The correlation of one error with the next. */
  readonly persistence: number;
  readonly isAmount: boolean;
  readonly isFar: boolean;
}

/** Errors like those between the data and the nearest run (Wilkinson). Without them, a model with no noise would seem certain. */
export class MeasurementError {
  private readonly errors: Errors[];

  constructor(data: Curves, runs: readonly Curves[], params: number) {
    const distance = new Distance(data, runs);
    const near = distance.ranked(runs, (run) => run).slice(0, NEAR_RUNS);
    const standIns = near.slice(0, STAND_INS);
    const twins = standIns.map((standIn) =>
      least(near, (run) => (run === standIn ? Infinity : distance.between(run, standIn)))!,
    );
    // The parameters have bent the nearest run toward the data, which hides a share of the error.
    const shareLeft = Math.max(0, 1 - params / data.flat().length);
    this.errors = data.map((values, metric) => {
      const usual = standIns.map((run, index) => missesOf(run[metric]!, twins[index]![metric]!));
      return errorsOf(values, standIns[0]![metric]!, usual, shareLeft);
    });
  }

  /** For each metric. */
  get areFar(): boolean[] {
    return this.errors.map(({ isFar }) => isFar);
  }

  /** A run as it might have been observed. */
  addTo(run: Curves, rng: Rng): Curves {
    return run.map((values, metric) => {
      const { sdAt, persistence, isAmount } = this.errors[metric]!;
      const factor = rng.between(...FACTORS);
      const renewal = Math.sqrt(1 - persistence ** 2);
      let error = normal(rng);
      return values.map((value) => {
        error = persistence * error + renewal * normal(rng);
        const observed = value + factor * sdAt(value) * error;
        return isAmount && value >= 0 ? Math.max(0, observed) : observed;
      });
    });
  }
}

function missesOf(first: readonly number[], second: readonly number[]): Miss[] {
  return first.map((value, position) => ({
    size: value - second[position]!,
    level: (Math.abs(value) + Math.abs(second[position]!)) / 2,
  }));
}

/** Of the misses, each over the size that it should have. */
function squareOf(misses: readonly Miss[], sdAt: SdAt = () => 1): number {
  return mean(misses, ({ size, level }) => (size / sdAt(level)) ** 2)!;
}

/** `usual` are the misses between runs that are as alike as any. */
function errorsOf(
  values: readonly number[],
  nearest: readonly number[],
  usual: readonly (readonly Miss[])[],
  shareLeft: number,
): Errors {
  const isAmount = values.every((value) => value >= 0);
  const misses = missesOf(values, nearest);
  const square = squareOf(misses);
  if (square === 0) return { sdAt: () => 0, persistence: 0, isAmount, isFar: false };

  // Few values say little about their own spread: this is near the ratio of Student's quantile to the normal.
  const freedom = Math.max(1, shareLeft * values.length);
  const allowance = Math.sqrt(values.length / freedom) * (1 + 1.5 / freedom);
  const candidates = plausibleSds(misses).map((sdAt): SdAt => {
    const excess = Math.max(LEAST_EXCESS, 1 - median(usual, (own) => squareOf(own, sdAt))!);
    return (value) => sdAt(value) * Math.sqrt(excess) * allowance;
  });
  // The nearest run hugs the peaks, so the likeliest candidate alone would be too small there.
  const sdAt: SdAt = (value) => candidates.reduce((most, candidate) => Math.max(most, candidate(value)), 0);
  const persistence = persistenceOf(misses.map(({ size, level }) => size / sdAt(level)));

  const steadiness = persistenceOf(misses.map(({ size }) => size));
  const scale = Math.max(deviation(values) ?? 0, FAR * Math.abs(mean(values)!));
  const isUnusual = usual.every((own) => square > 2 * squareOf(own));
  return {
    sdAt,
    persistence: clamp(persistence, 0, MOST_PERSISTENCE),
    isAmount,
    isFar: isUnusual && steadiness > 0.5 && steadiness * square > (FAR * scale) ** 2,
  };
}

/** One for each power of the level that suits the misses. */
function plausibleSds(misses: readonly Miss[]): SdAt[] {
  const floor = LEAST_LEVEL * mean(misses, ({ level }) => level)!;
  const candidates = POWERS.map((power): SdAt => {
    const shapeAt: SdAt = (value) => (Math.abs(value) + floor) ** power;
    const size = Math.sqrt(squareOf(misses, shapeAt));
    return (value) => size * shapeAt(value);
  });
  const logLikelihoods = candidates.map((sdAt) => -sum(misses, ({ level }) => Math.log(sdAt(level))));
  return candidates.filter((_, index) => logLikelihoods[index]! >= max(logLikelihoods)! - PLAUSIBLE);
}

function persistenceOf(misses: readonly number[]): number {
  if (misses.length < 2) return 1;
  return 1 - meanSquare(misses.slice(1), misses.slice(0, -1)) / 2 / mean(misses, (miss) => miss ** 2)!;
}

/** Box and Muller's. */
function normal(rng: Rng): number {
  return Math.sqrt(-2 * Math.log(1 - rng.float())) * Math.cos(2 * Math.PI * rng.float());
}
