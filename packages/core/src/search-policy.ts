import type { Action, Imaginable, Metrics, Policy, Trial } from './contract';
import { randomPolicy } from './policy';
import type { Rng } from './rng';
import { SimsError } from './sims-error';
import { quote } from './text';

/** How much doubt counts for, beside the whole range of the scores that have been seen. */
const CURIOSITY = 0.7;
/** The share of the trials that the first actions divide evenly. That range knows nothing of a prize not yet seen. */
const EVEN_SHARE = 0.25;

export interface SearchOptions<View, Results> {
  /** How good the end of a trial is. Higher is better, on any scale. */
  readonly score: (metrics: Results) => number;
  /** Trials for each decision. Default 1,000. */
  readonly iterations?: number;
  /** Plays a trial out, once it has left the tree. Default: any legal action. */
  readonly rollout?: Policy<View, Results>;
  /** A trial that is still going after this many actions is scored as it stands. Default 200. */
  readonly maxDepth?: number;
}

/** A sequence of actions. The dice differ from trial to trial, so it stands for many positions. */
class Node {
  readonly children = new Map<Action, Node>();
  visits = 0;
  total = 0;
  /** The trials in which it could have been chosen. */
  chances = 0;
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
      const search = new Search({ score, iterations, rollout, maxDepth }, rng);
      yield actions.length === 1 ? actions[0]! : search.bestOf(actions, game);
    }
  };
}

/** The tree of one decision. */
class Search<View, Results> {
  private readonly root = new Node();
  private lowest = Infinity;
  private highest = -Infinity;

  constructor(
    private readonly options: Required<SearchOptions<View, Results>>,
    private readonly rng: Rng,
  ) {}

  /** The most tried is the surest. Among equals it is the best, and then any. */
  bestOf(actions: readonly Action[], game: Imaginable<View, Results>): Action {
    for (let left = this.options.iterations; left > 0; left--) this.explore(game.imagine());
    const nodeOf = (action: Action): Node => this.root.children.get(action) ?? new Node();
    return this.rng.shuffled(actions).reduce((best, action) => {
      const [mine, theirs] = [nodeOf(action), nodeOf(best)];
      return (mine.visits - theirs.visits || mine.total - theirs.total) > 0 ? action : best;
    });
  }

  /** Follows the tree to a sequence that is new, plays on from there, and credits the ending to the whole path. */
  private explore(trial: Trial<View, Results>): void {
    const { score, maxDepth } = this.options;
    const path: Node[] = [];
    for (
      let node = this.root;
      path.length < maxDepth && (node === this.root || node.visits > 0);
      path.push(node)
    ) {
      const actions = trial.actions();
      if (actions.length === 0) break;
      const action = this.select(node, actions);
      trial.step(action);
      node = node.children.get(action)!;
    }
    this.playOut(trial, maxDepth - path.length);

    const value = score(trial.metrics());
    if (!Number.isFinite(value)) throw invalid('its score to give a finite number', value);
    this.lowest = Math.min(this.lowest, value);
    this.highest = Math.max(this.highest, value);
    for (const node of path) {
      node.visits++;
      node.total += value;
    }
  }

  /** An action that is new here, or else the one whose mean could be highest. */
  private select(node: Node, actions: readonly Action[]): Action {
    const { children } = node;
    const untried = actions.filter((action) => !children.has(action));
    if (untried.length > 0) {
      const action = this.rng.pick(untried);
      children.set(action, new Node());
      return action;
    }
    const doubt = CURIOSITY * (this.highest - this.lowest || 1);
    let [best, most] = [actions[0]!, -Infinity];
    for (const action of actions) {
      const child = children.get(action)!;
      // A fourth root where UCB1 has a logarithm, which engines may round differently.
      const hope = child.total / child.visits + doubt * Math.sqrt(Math.sqrt(++child.chances) / child.visits);
      const isOwed = node === this.root && child.visits * actions.length < EVEN_SHARE * child.chances;
      if (isOwed || hope > most) [best, most] = [action, isOwed ? Infinity : hope];
    }
    return best;
  }

  private playOut(trial: Trial<View, Results>, steps: number): void {
    if (steps === 0 || trial.done) return;
    for (const action of this.options.rollout(trial, this.rng)) {
      trial.step(action);
      if (--steps === 0 || isOver(trial)) return;
    }
  }
}

const isOver = (trial: { readonly done: boolean }): boolean => trial.done;

function invalid(needed: string, given: unknown): SimsError {
  return new SimsError('INVALID_ARGUMENT', `A search needs ${needed}, not ${quote(given)}.`);
}
