import type { Action, Rules } from './contract';
import { copyState } from './copy-state';
import type { EventSink } from './observable';
import { invalidMover } from './players';
import { NEXT } from './policy';
import { REDRAW } from './redraw';
import { Rng } from './rng';
import type { DiceChange } from './save';
import { invalidModel, SimsError } from './sims-error';
import { quote } from './text';
import { isUntouched } from './untouched-dice';

/** Undo replays from a copy. Another is made after this many actions, or more where a copy is dear. */
const FEWEST_BETWEEN_CHECKPOINTS = 1000;
/** Replaying an action takes about as long as copying this many objects. */
const OBJECTS_PER_ACTION = 4;

/** Where a position's events go. While it is muted, nobody is listening. */
export interface Outlet extends EventSink<never> {
  muted: boolean;
}

const ignore = (): void => undefined;
export const noOutlet = (): Outlet => ({ muted: false, listening: false, emit: ignore });

/** What all the positions of a run and its forks have in common. */
export interface Origin<View, Results> {
  readonly id: string;
  readonly players: readonly string[];
  readonly seed: string;
  readonly copies: boolean;
  /** Whether the rules hold only stock objects, which are quicker to copy. */
  readonly isPlain: boolean;
  readonly hidesNothing: boolean;
  readonly start: (rng: Rng, events: Outlet) => Rules<View, Results>;
}

/** A fork names its dice. A trial is handed them, and draws afresh what its player's view hides. */
interface NewDice {
  readonly at: number;
  readonly dice: string | Rng;
  readonly splits?: boolean;
  readonly player?: string;
}

/** A history is a linked list from its last action back, so that a fork shares it however long it is. */
interface HistoryNode {
  readonly action: Action;
  readonly before: HistoryNode | undefined;
}

interface State<View, Results> {
  readonly rules: Rules<View, Results>;
  readonly rng: Rng;
  readonly setUpDrew: boolean;
}

/** A model's rules, with the actions and the dice that led there. It can be stepped, forked and taken back. */
export class Position<View, Results> {
  length = 0;
  /** Whether the rules drew dice the last time that they were asked to redraw. */
  redrew = false;
  private last: HistoryNode | undefined = undefined;
  /** How many of `changes` have come into force. */
  private changed = 0;
  /** Nothing while it has to be rebuilt from the history. */
  private state: State<View, Results> | undefined = undefined;
  /** Earlier positions that are never stepped, the latest last. Forks share them. */
  private checkpoints: readonly Position<View, Results>[] = [];
  private nextCheckpoint = 0;
  /** How many objects the state had when it was last copied. */
  private size = 0;
  /** Whether a copy of the state as it stands has found it plain. A search then makes the next thousand quicker. */
  private isFoundPlain = false;

  private constructor(
    readonly origin: Origin<View, Results>,
    private readonly outlet: Outlet,
    private changes: readonly NewDice[],
  ) {}

  /** `changes` are in order, and come into force as their actions are taken. */
  static start<View, Results>(
    origin: Origin<View, Results>,
    outlet: Outlet,
    changes: readonly DiceChange[],
  ): Position<View, Results> {
    const position = new Position(origin, outlet, changes);
    position.rebuild();
    return position;
  }

  get rules(): Rules<View, Results> {
    return this.current.rules;
  }

  /** Nobody, once it has ended or if the model has no players. */
  get mover(): string | undefined {
    const { id, players } = this.origin;
    if (players.length === 0 || this.rules.done) return undefined;
    const { rules } = this;
    const mover = typeof rules.mover === 'function' ? rules.mover() : undefined;
    if (mover !== undefined && players.includes(mover)) return mover;
    throw invalidMover(id, players, mover);
  }

  get rng(): Rng {
    return this.current.rng;
  }

  get setUpDrew(): boolean {
    return this.current.setUpDrew;
  }

  /** Whether the set-up drew, and nothing says what of that is hidden. */
  get mayHideSetUp(): boolean {
    return !this.origin.hidesNothing && !(REDRAW in this.rules) && this.setUpDrew;
  }

  /** Those that have come into force. */
  get diceChanges(): DiceChange[] {
    return this.changes.flatMap(({ at, dice, splits }) => {
      if (at > this.length || typeof dice !== 'string') return [];
      return splits ? { at, dice, splits } : { at, dice };
    });
  }

  get drewNoDice(): boolean {
    return isUntouched(this.rng, this.origin.seed);
  }

  /** `player` is nothing in a model without players. */
  view(player: string | undefined): View {
    return this.rules.view(player!);
  }

  /** The actions from the `first` on, counted from 0. */
  actionsFrom(first: number): Action[] {
    const actions: Action[] = [];
    for (let node = this.last; node && actions.length < this.length - first; node = node.before)
      actions.push(node.action);
    return actions.reverse();
  }

  apply(action: Action): void {
    this.isFoundPlain = false;
    const { rules } = this;
    if (rules.done) throw new SimsError('RUN_ENDED', 'The run has ended.');
    if (typeof action !== 'string')
      throw new SimsError('ILLEGAL_ACTION', `An action is text, not ${quote(action)}.`);
    try {
      rules.apply(action);
    } catch (error) {
      // A refusal has changed nothing, but rules that fail may have stopped half-way.
      if (!(error instanceof SimsError && error.code === 'ILLEGAL_ACTION')) this.state = undefined;
      throw error;
    }
    this.last = { action, before: this.last };
    this.length++;
    if (this.changed < this.changes.length) this.applyDiceChanges(this.state!, this.length);
  }

  /** Lets the rules take up to `most` steps at once, if they can. Gives how many they took. */
  fastForward(most: number): number {
    this.isFoundPlain = false;
    const { rules } = this;
    if (!rules.fastForward || rules.done || this.changed < this.changes.length) return 0;
    // Rules that fail may have stopped half-way.
    const { state } = this;
    this.state = undefined;
    const steps = rules.fastForward(most);
    if (!Number.isInteger(steps) || steps < 0 || steps > most)
      throw invalidModel(
        this.origin.id,
        `needs fastForward to give the steps that it took, not ${quote(steps)}.`,
      );
    this.state = state;
    for (let step = 0; step < steps; step++) this.last = { action: NEXT, before: this.last };
    this.length += steps;
    return steps;
  }

  /** Call it before each action that may be taken back. Now and then it keeps a copy to go back to. */
  prepareUndo(): void {
    if (!this.origin.copies || this.length < this.nextCheckpoint) return;
    const checkpoint = this.fork(noOutlet());
    checkpoint.checkpoints = [];
    this.checkpoints = [...this.checkpoints.slice(0, 1), checkpoint];
    this.nextCheckpoint =
      this.length + Math.max(FEWEST_BETWEEN_CHECKPOINTS, checkpoint.size / OBJECTS_PER_ACTION);
  }

  /** Gives the action that it took back. Going back past a change of dice goes back to the dice before it. */
  undo(): Action {
    if (!this.last) throw new SimsError('CANNOT_UNDO', 'There is nothing to undo.');
    const { action, before } = this.last;
    this.last = before;
    this.length--;
    this.changes = this.changes.filter(({ at }) => at <= this.length);
    this.checkpoints = this.checkpoints.filter(({ length }) => length <= this.length);
    this.rebuild();
    return action;
  }

  fork(outlet: Outlet): Position<View, Results> {
    const twin = new Position(this.origin, outlet, this.changes);
    twin.length = this.length;
    twin.last = this.last;
    twin.checkpoints = this.checkpoints;
    twin.nextCheckpoint = this.nextCheckpoint;
    if (this.origin.copies) twin.state = twin.copyFrom(this);
    else twin.rebuild();
    return twin;
  }

  changeDice(dice: NewDice['dice'], player?: string): void {
    const state = this.current;
    const change = { at: this.length, dice, splits: Rng.hasFollowers(state.rng), player };
    this.changes = this.changed === 0 ? [change] : [...this.changes.slice(0, this.changed), change];
    this.isFoundPlain = false;
    this.applyDiceChanges(state, this.length);
  }

  private get current(): State<View, Results> {
    return this.state ?? this.rebuild();
  }

  private copyFrom(source: Position<View, Results>): State<View, Results> {
    const { rules, rng, setUpDrew } = source.current;
    const twins = new Map<unknown, unknown>().set(source.outlet, this.outlet);
    const twinRng = Rng.forFork(rng, twins);
    const isPlain = this.origin.isPlain || source.isFoundPlain;
    const twinRules = copyState(rules, twins, isPlain, () => {
      source.isFoundPlain = true;
    });
    const state = { rules: twinRules, rng: twinRng, setUpDrew };
    this.changed = source.changed;
    this.size = twins.size;
    return state;
  }

  /** Replays the history in silence, from the latest checkpoint or else from the set-up. */
  private rebuild(): State<View, Results> {
    const checkpoint = this.checkpoints.at(-1);
    this.state = undefined;
    this.isFoundPlain = false;
    this.outlet.muted = true;
    try {
      const state = checkpoint ? this.copyFrom(checkpoint) : this.setUp();
      let length = checkpoint?.length ?? 0;
      this.applyDiceChanges(state, length);
      for (const action of this.actionsFrom(length)) {
        state.rules.apply(action);
        length++;
        this.applyDiceChanges(state, length);
      }
      this.state = state;
      return state;
    } finally {
      this.outlet.muted = false;
    }
  }

  private setUp(): State<View, Results> {
    const rng = Rng.forRun(this.origin.seed);
    this.changed = 0;
    const before = Rng.markOf(rng);
    const rules = this.origin.start(rng, this.outlet);
    return { rules, rng, setUpDrew: Rng.markOf(rng) !== before };
  }

  private applyDiceChanges({ rules, rng }: State<View, Results>, length: number): void {
    while (this.changes[this.changed]?.at === length) {
      const { dice, splits, player } = this.changes[this.changed]!;
      this.changed++;
      // A stream of its own, so that dice named like a seed do not repeat that seed's set-up.
      Rng.replace(rng, typeof dice === 'string' ? new Rng(dice, 'dice') : dice, splits);
      if (typeof dice !== 'string') this.redraw(rules, rng, player);
    }
  }

  private redraw(rules: Rules<View, Results>, rng: Rng, player: string | undefined): void {
    if (!rules[REDRAW]) return;
    const before = Rng.markOf(rng);
    rules[REDRAW](rng, player!);
    this.redrew = Rng.markOf(rng) !== before;
  }
}
