// The tree that a search grows. A player is an index here, and a model without players has the one player 0.
import type { Action } from './contract';
import type { Rng } from './rng';

/** How a trial ends, or must end if everyone plays their best. */
export interface Outcome {
  /** By player. */
  readonly scores: readonly number[];
  /** How many actions it is from the root. */
  readonly depth: number;
}

/** The lowest and the highest score that a player has had in any trial. */
export class ScoreRange {
  private lowest = Infinity;
  private highest = -Infinity;

  get width(): number {
    return this.highest > this.lowest ? this.highest - this.lowest : 1;
  }

  include(score: number): void {
    this.lowest = Math.min(this.lowest, score);
    this.highest = Math.max(this.highest, score);
  }

  /** Scores may be on any scale, so a win is a score that no trial has bettered. */
  isWin(score: number): boolean {
    return score === this.highest && score > this.lowest;
  }
}

/** An action in the tree. */
export class Branch {
  visits = 0;
  /** Of the scores of the player who takes it. */
  total = 0;
  /** The one position that it leads to, if no dice are drawn on the way from the root. */
  next: Choice | undefined = undefined;
  /** The same, where that is the end of the game. */
  ending: Outcome | undefined = undefined;
  /** Where it leads under best play, if that is known. Only games with players have proofs. */
  proof: Outcome | undefined = undefined;
  /** With dice it may lead to many. They are told apart by the actions that they offer, which any model shows at no cost. */
  private choices: Map<string, Choice> | undefined = undefined;

  constructor(readonly action: Action) {}

  /** The most tried is the surest. */
  beats(other: Branch): boolean {
    return this.visits === other.visits ? this.total > other.total : this.visits > other.visits;
  }

  worthTo(player: number): number {
    return this.proof ? this.proof.scores[player]! : this.total / this.visits;
  }

  choiceOf(mover: number, actions: readonly Action[], rng: Rng): Choice {
    const key = `${mover} ${actions.join('\n')}`;
    this.choices ??= new Map();
    let choice = this.choices.get(key);
    if (!choice) {
      choice = new Choice(mover, actions, rng);
      this.choices.set(key, choice);
    }
    return choice;
  }
}

/** A place in the tree where a player takes one of some actions. */
export class Choice {
  /** In a random order, which settles ties. */
  readonly branches: readonly Branch[];
  private visits = 0;

  constructor(
    readonly mover: number,
    actions: readonly Action[],
    rng: Rng,
  ) {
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
      const doubt = branch.proof ? 0 : exploration * Math.sqrt(growth / branch.visits);
      const bound = branch.worthTo(this.mover) + doubt;
      if (bound <= highestBound) continue;
      best = branch;
      highestBound = bound;
    }
    return best;
  }

  /**
   * The mover's best outcome, if it is a win or every action is proven. A later trial may find a better score than
   * what passed for a win, so trials still pass through proven branches, and this is asked again after each.
   */
  proof(range: ScoreRange): Outcome | undefined {
    const proven = this.bestProven(range);
    if (!proven) return undefined;
    const isSettled = range.isWin(proven.worthTo(this.mover)) || this.branches.every(({ proof }) => proof);
    return isSettled ? proven.proof : undefined;
  }

  /** The action to take in the real game. */
  best(range: ScoreRange): Branch {
    const proven = this.bestProven(range);
    const open = this.branches.filter(({ proof }) => !proof);
    if (open.length === 0) return proven!;
    const surest = open.reduce((best, other) => (other.beats(best) ? other : best));
    if (!proven) return surest;
    const worth = proven.worthTo(this.mover);
    return range.isWin(worth) || worth > surest.worthTo(this.mover) ? proven : surest;
  }

  /** Of equal outcomes it takes a win soonest, and any other latest, which leaves the others most room to slip. */
  private bestProven(range: ScoreRange): Branch | undefined {
    let best: Branch | undefined;
    for (const branch of this.branches) {
      if (!branch.proof) continue;
      best ??= branch;
      const worth = branch.worthTo(this.mover);
      const gain = worth - best.worthTo(this.mover);
      const delay = branch.proof.depth - best.proof!.depth;
      const isBetterTimed = range.isWin(worth) ? delay < 0 : delay > 0;
      if (gain > 0 || (gain === 0 && isBetterTimed)) best = branch;
    }
    return best;
  }
}
