import type { Action, Imaginable, Metrics, Policy, Trial } from './contract';
import type { TrialInside } from './imagine';
import { randomPolicy } from './policy';
import type { Rng } from './rng';
import { Choice, ScoreRange, type Branch, type Outcome } from './search-tree';
import { onEverySide } from './seats';
import { invalidArgument, type SimsError } from './sims-error';
import { quote } from './text';

/** The exploration constant, as a share of the range of the scores that have been seen. */
const EXPLORATION = 0.7;
/** The share of the trials that the first actions divide evenly. That range knows nothing of a prize not yet seen. */
const EVEN_SHARE = 0.25;
/** A rollout that ends within this many actions began near the end of the game. */
const NEAR_END = 8;
/** The index of the player who is searching. */
const SEARCHER = 0;

/** What `searchPolicy` aims at, and how hard it tries. */
export interface SearchOptions<View, Results, Player extends string = string> {
  /** How good the end of a trial is for a player. Higher is better, on any scale. */
  readonly score: (metrics: Results, player: Player) => number;
  /** Trials for each decision. Default 1,000. */
  readonly iterations?: number;
  /** Plays a trial out on every side, once it has left the tree. Default: any legal action. */
  readonly rollout?: Policy<View, Results, Player>;
  /** A trial that is still going after this many actions is scored as it stands. Default 200. */
  readonly maxDepth?: number;
}

/**
 * Monte Carlo tree search, for any model. It tries actions only in trials that it imagines, so it cannot
 * see the dice, and it counts trials and not seconds, so a run with it repeats. With players, it expects each
 * to seek their own score, and proves wins and losses where no dice are drawn.
 */
export function searchPolicy<View, Results = Metrics, Player extends string = string>(
  options: SearchOptions<View, Results, Player>,
): Policy<View, Results, Player> {
  const { score, iterations = 1000, rollout = randomPolicy, maxDepth = 200 } = options;
  if (typeof score !== 'function') throw invalid('score, a function of the metrics', score);
  for (const [name, count] of Object.entries({ iterations, maxDepth }))
    if (!Number.isSafeInteger(count) || count < 1)
      throw invalid(`${name} to be a whole number of 1 or more`, count);
  const settings = { score, iterations, rollout, maxDepth } as Required<SearchOptions<View, Results>>;

  return function* (game, rng) {
    for (let actions = game.actions(); actions.length > 0; actions = game.actions()) {
      const root = new Choice(SEARCHER, actions, rng);
      yield actions.length === 1 ? actions[0]! : new Search(settings, game, root, rng).bestAction();
    }
  };
}

/** The tree of one decision. */
class Search<View, Results> {
  /** The searcher comes first. In a model without players it has no name, and is alone. */
  private readonly players: readonly (string | undefined)[];
  private readonly ranges: readonly ScoreRange[];
  /** The way that the present trial has taken through the tree: a branch of each choice. */
  private readonly choices: Choice[] = [];
  private readonly branches: Branch[] = [];
  private depth = 0;
  /** The latest. */
  private trial: Trial<View, Results> & TrialInside;

  constructor(
    private readonly options: Required<SearchOptions<View, Results>>,
    private readonly game: Imaginable<View, Results>,
    private readonly root: Choice,
    private readonly rng: Rng,
  ) {
    this.trial = game.imagine();
    const { mover, players = [] } = this.trial;
    this.players = [mover, ...players.filter((player) => player !== mover)];
    this.ranges = this.players.map(() => new ScoreRange());
  }

  bestAction(): Action {
    for (let count = 0; count < this.options.iterations; count++) this.iterate(count === 0);
    return this.root.best(this.ranges[SEARCHER]!).action;
  }

  /** Follows the tree to a sequence that is new, plays on from there, and credits the outcome to the whole path. */
  private iterate(isFirst: boolean): void {
    this.depth = 0;
    let branch = this.select(this.root, EVEN_SHARE);
    // As far as no dice are drawn, the tree knows the way without asking the rules.
    while (branch.next) branch = this.select(branch.next, 0);
    if (branch.ending) this.trial.skipTrial?.();
    else if (!isFirst) this.trial = this.game.imagine();
    this.credit(branch.ending ?? this.playOn(branch));
  }

  private select(choice: Choice, share: number): Branch {
    const branch = choice.select(EXPLORATION * this.ranges[choice.mover]!.width, share);
    this.choices[this.depth] = choice;
    this.branches[this.depth] = branch;
    this.depth++;
    return branch;
  }

  /** Takes the path so far in the trial, then follows the tree from its `last` branch, and then plays on outside it. */
  private playOn(last: Branch): Outcome {
    const { trial, rng } = this;
    const { maxDepth } = this.options;
    this.takePath(trial);

    let branch = last;
    while (branch.visits > 0 && this.depth < maxDepth) {
      const actions = trial.actions();
      if (actions.length === 0) break;
      const mover = this.players.indexOf(trial.mover);
      if (trial.drewNoDice) branch.next = new Choice(mover, actions, rng);
      branch = this.select(branch.next ?? branch.choiceOf(mover, actions, rng), 0);
      trial.step(branch.action);
    }

    const steps = trial.done ? 0 : this.rollOut(maxDepth - this.depth);
    const outcome = this.outcomeOf(trial, this.depth + steps);
    const isWorthKeeping = steps === 0 || (this.hasPlayers && steps <= NEAR_END);
    if (!isWorthKeeping || !trial.done || !trial.drewNoDice) return outcome;
    if (steps === 0) branch.ending = outcome;
    else branch.next = this.lookAhead();
    return outcome;
  }

  private takePath(trial: Trial<View, Results>): void {
    for (let index = 0; index < this.depth; index++) trial.step(this.branches[index]!.action);
  }

  /** The choice at the end of the path, with each action that ends the game at once. A rollout often misses those. */
  private lookAhead(): Choice {
    const here = this.game.imagine();
    this.takePath(here);
    const choice = new Choice(this.players.indexOf(here.mover), here.actions(), this.rng);
    for (const branch of choice.branches) {
      const trial: Trial<View, Results> & TrialInside = here.imagine();
      trial.step(branch.action);
      if (!trial.done || !trial.drewNoDice) continue;
      branch.ending = this.outcomeOf(trial, this.depth + 1);
      branch.proof = branch.ending;
    }
    return choice;
  }

  /** Gives the number of actions that it took. */
  private rollOut(most: number): number {
    const { trial, rng } = this;
    const { rollout } = this.options;
    let steps = 0;
    if (rollout === randomPolicy) {
      // The same moves as it would make, without the cost of its generator.
      for (; steps < most; steps++) {
        const actions = trial.actions();
        if (actions.length === 0) break;
        trial.step(rng.pick(actions));
      }
      return steps;
    }
    if (most === 0) return 0;
    for (const action of this.hasPlayers ? onEverySide(rollout, trial, rng) : rollout(trial, rng)) {
      trial.step(action);
      steps++;
      if (steps === most || trial.done) break;
    }
    return steps;
  }

  private get hasPlayers(): boolean {
    return this.players.length > 1;
  }

  /** Scores a trial as it stands, `depth` actions from the root. */
  private outcomeOf(trial: Trial<View, Results>, depth: number): Outcome {
    const { score } = this.options;
    const metrics = trial.metrics();
    const scores = this.players.map((player, index) => {
      const value = score(metrics, player!);
      if (!Number.isFinite(value)) throw invalid('its score to give a finite number', value);
      this.ranges[index]!.include(value);
      return value;
    });
    return { scores, depth };
  }

  /** From the end of the path back to the root. Above a proof, it counts in place of what the trial came to. */
  private credit(outcome: Outcome): void {
    let { scores } = outcome;
    for (let index = this.depth - 1; index >= 0; index--) {
      const branch = this.branches[index]!;
      if (this.hasPlayers) {
        branch.proof = branch.ending ?? branch.next?.proof(this.ranges[branch.next.mover]!);
        scores = branch.proof?.scores ?? scores;
      }
      branch.visits++;
      branch.total += scores[this.choices[index]!.mover]!;
    }
  }
}

function invalid(needed: string, given: unknown): SimsError {
  return invalidArgument(`A search needs ${needed}, not ${quote(given)}.`);
}
