// Beam search, a turn at a time, for a plan that beats a known one. A position is dropped if the heuristic says
// that it cannot, or if it has been reached as soon with as much health. The beam is widened until it holds
// all the rest, which proves the best plan shortest, or until the budget is spent.
import type { Action } from '@sims/core';
import { cellIndex, runLengths } from '@sims/core/internal';
import { beside, DIRECTIONS } from '../address';
import type { Budget } from './budget';
import type { Plan } from './itinerary';
import { restBound } from './rest-bound';
import { StateGraph, type State } from './state-graph';
import type { Position } from './position';

const FIRST_WIDTH = 8;
const WIDENING = 4;
/** The bound is a sum of fractions, and must not be rounded up for their error. */
const SLACK = 1e-6;
const REST = 'rest';

interface Node {
  readonly state: State;
  readonly here: number;
  readonly health: number;
  /** No win by way of this position takes fewer turns in all. */
  readonly least: number;
  readonly last?: { readonly action: Action; readonly from: Node };
}

/** The shortest plan that the budget finds, and a number of turns that none can beat. */
export function shorten(position: Position, known: Plan, budget: Budget): Plan & { lowerBound: number } {
  if (known.turns === 0) return { ...known, lowerBound: 0 };
  const search = new BeamSearch(position, known, budget);
  let lowerBound = wholeTurns(Math.max(search.root.least, restBound(position)));
  for (let width = FIRST_WIDTH; lowerBound < search.best.turns && budget.spend(); width *= WIDENING)
    lowerBound = Math.max(lowerBound, search.pass(width));
  return { ...search.best, lowerBound };
}

class BeamSearch {
  readonly root: Node;
  private readonly graph: StateGraph;
  private readonly columns: number;
  /** The most health with which each position has been reached in this pass, by the player's home. */
  private healthiest = new Map<State, number[]>();

  constructor(
    private readonly position: Position,
    public best: Plan,
    private readonly budget: Budget,
  ) {
    const { here, health, homes } = position;
    this.graph = new StateGraph(position);
    this.columns = homes.at(-1)!.column;
    const state = this.graph.start;
    this.root = { state, here, health, least: this.graph.turnsLeft(state, here, health) };
  }

  /** Searches with up to `width` positions a turn, and gives the lower bound that this proves. */
  pass(width: number): number {
    this.healthiest = new Map();
    let leastUnseen = Infinity;
    for (let beam = [this.root], turns = 1; beam.length > 0; turns++) {
      const next: Node[] = [];
      for (const node of beam) {
        if (this.budget.exhausted) leastUnseen = Math.min(leastUnseen, node.least);
        else this.expand(node, turns, next);
      }
      beam = next
        .filter(
          ({ state, here, health, least }) =>
            health === this.healthiest.get(state)![here] && this.canBeat(least),
        )
        .sort((first, second) => first.least - second.least || second.health - first.health);
      const [bestDropped] = beam.splice(width);
      if (bestDropped) leastUnseen = Math.min(leastUnseen, bestDropped.least);
    }
    return Math.min(this.best.turns, wholeTurns(leastUnseen));
  }

  private expand(from: Node, turns: number, next: Node[]): void {
    const { homes, cap } = this.position;
    const take = (action: Action, state: State, here: number, toll: number): void => {
      this.budget.spend();
      const health = Math.min(cap, from.health - toll);
      const least = turns + this.graph.turnsLeft(state, here, health);
      if (health <= 0 || !this.canBeat(least)) return;
      const node = { state, here, health, least, last: { action, from } };
      if (state.isWon) this.best = { plan: actionsTo(node), turns };
      else if (this.isHealthiest(node)) next.push(node);
    };
    const { state, here } = from;
    for (const [{ slot }, after] of this.graph.edgesAt(state, here))
      take(`attack ${slot}`, after, here, after.homes[here]!.target.toll);
    const { toll } = state.homes[here]!.target;
    if (toll < 0 && from.health < cap) take(REST, state, here, toll);
    for (const direction of DIRECTIONS) {
      const address = beside(homes[here]!, direction);
      const there = cellIndex(address, this.columns);
      if (homes[there]?.row === address.row) take(direction, state, there, 0);
    }
  }

  private canBeat(least: number): boolean {
    return wholeTurns(least) < this.best.turns;
  }

  private isHealthiest({ state, here, health }: Node): boolean {
    const healths = this.healthiest.get(state) ?? [];
    if (health <= (healths[here] ?? 0)) return false;
    healths[here] = health;
    this.healthiest.set(state, healths);
    return true;
  }
}

function wholeTurns(turns: number): number {
  return Math.ceil(turns - SLACK);
}

function actionsTo(end: Node): Action[] {
  const actions: Action[] = [];
  for (let node = end; node.last; node = node.last.from) actions.push(node.last.action);
  return runLengths(actions.reverse()).flatMap(([action, count]) =>
    action === REST ? `rest ${count}` : new Array<Action>(count).fill(action),
  );
}
