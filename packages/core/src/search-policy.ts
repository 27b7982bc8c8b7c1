import type { Action, Imaginable, Metrics, Policy, Trial } from './contract';
import { randomPolicy } from './policy';
import type { Rng } from './rng';
import { SimsError } from './sims-error';
import { quote } from './text';

/** The exploration constant, as a share of the range of the scores that have been seen. */
const EXPLORATION = 0.7;
/** The share of the trials that the first actions divide evenly. That range knows nothing of a prize not yet seen. */
const EVEN_SHARE = 0.25;

/** What `searchPolicy` aims at, and how hard it tries. */
export interface SearchOptions<View, Results> {
  /** How good the end of a trial is. Higher is better, on any scale. */
  readonly score: (metrics: Results, player: string) => number;
  /** Trials for each decision. Default 1,000. */
  readonly iterations?: number;
  /** Plays a trial out, once it has left the tree. Default: any legal action. */
  readonly rollout?: Policy<View, Results>;
  /** A trial that is still going after this many actions is scored as it stands. Default 200. */
  readonly maxDepth?: number;
}

/** An action in the tree. The dice differ from trial to trial, so it may lead to many positions. */
class Branch {
  visits = 0;
  total = 0;
  /** Positions are told apart by the actions that they offer, which any model shows at no cost. */
  private choices: Map<string, Choice> | undefined = undefined;

  constructor(readonly action: Action) {}

  /** The most tried is the surest. */
  beats(other: Branch): boolean {
    return this.visits === other.visits ? this.total > other.total : this.visits > other.visits;
  }

  choiceOf(actions: readonly Action[], rng: Rng): Choice {
    const key = actions.join('\n');
    this.choices ??= new Map();
    let choice = this.choices.get(key);
    if (!choice) {
      choice = new Choice(actions, rng);
      this.choices.set(key, choice);
    }
    return choice;
  }
}

/** A place in the tree where one of some actions is taken. */
class Choice {
  /** In a random order, which settles ties. */
  readonly branches: readonly Branch[];
  private visits = 0;

  constructor(actions: readonly Action[], rng: Rng) {
    this.branches = rng.shuffled(actions).map((action) => new Branch(action));
  }

  /** One that is new or short of its `share` of the trials, or else the one with the highest upper confidence bound. */
  select(exploration: number, share: number): Branch {
    const owed = (share * this.visits) / this.branches.length;
    this.visits++;
    // A square root where UCB1 has a logarithm, which engines may round differently.
    const growth = Math.sqrt(this.visits);
    let best = this.branches[0]!;
    let highestBound = -Infinity;
    for (const branch of this.branches) {
      if (branch.visits <= owed) return branch;
      const bound = branch.total / branch.visits + exploration * Math.sqrt(growth / branch.visits);
      if (bound <= highestBound) continue;
      best = branch;
      highestBound = bound;
    }
    return best;
  }
}

/**
 * Monte Carlo tree search, for any model. It tries actions only in trials that it imagines, so it cannot
 * see the dice, and it counts trials and not seconds, so a run with it repeats.
 */
export function searchPolicy<View, Results = Metrics>(
  options: SearchOptions<View, Results>,
): Policy<View, Results> {
  const { score, iterations = 1000, rollout = randomPolicy, maxDepth = 200 } = options;
  if (typeof score !== 'function') throw invalid('score, a function of the metrics', score);
  for (const [name, count] of Object.entries({ iterations, maxDepth }))
    if (!Number.isSafeInteger(count) || count < 1)
      throw invalid(`${name} to be a whole number of 1 or more`, count);

  return function* (game, rng) {
    for (let actions = game.actions(); actions.length > 0; actions = game.actions()) {
      const search = new Search({ score, iterations, rollout, maxDepth }, new Choice(actions, rng), rng);
      yield actions.length === 1 ? actions[0]! : search.bestIn(game);
    }
  };
}

/** The tree of one decision. */
class Search<View, Results> {
  private lowest = Infinity;
  private highest = -Infinity;

  constructor(
    private readonly options: Required<SearchOptions<View, Results>>,
    private readonly root: Choice,
    private readonly rng: Rng,
  ) {}

  bestIn(game: Imaginable<View, Results>): Action {
    for (let left = this.options.iterations; left > 0; left--) this.iterate(game.imagine());
    return this.root.branches.reduce((best, other) => (other.beats(best) ? other : best)).action;
  }

  /** Follows the tree to a sequence that is new, plays on from there, and credits the ending to the whole path. */
  private iterate(trial: Trial<View, Results>): void {
    const { score, maxDepth } = this.options;
    const range = this.highest > this.lowest ? this.highest - this.lowest : 1;
    const exploration = EXPLORATION * range;
    let branch = this.root.select(exploration, EVEN_SHARE);
    const path = [branch];
    trial.step(branch.action);
    while (branch.visits > 0 && path.length < maxDepth) {
      const actions = trial.actions();
      if (actions.length === 0) break;
      branch = branch.choiceOf(actions, this.rng).select(exploration, 0);
      path.push(branch);
      trial.step(branch.action);
    }
    this.rollOut(trial, maxDepth - path.length);

    const value = score(trial.metrics(), trial.player!);
    if (!Number.isFinite(value)) throw invalid('its score to give a finite number', value);
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    for (const taken of path) {
      taken.visits++;
      taken.total += value;
    }
  }

  private rollOut(trial: Trial<View, Results>, steps: number): void {
    let left = steps;
    const isOver = (): boolean => left === 0 || trial.done;
    if (isOver()) return;
    for (const action of this.options.rollout(trial, this.rng)) {
      trial.step(action);
      left--;
      if (isOver()) return;
    }
  }
}

function invalid(needed: string, given: unknown): SimsError {
  return new SimsError('INVALID_ARGUMENT', `A search needs ${needed}, not ${quote(given)}.`);
}
