// A trial must not hold what the real game has drawn and its view hides. These are the checks that it does not.
import type { Action, Metrics } from './contract';
import { noOutlet, Position, type Origin } from './position';
import { Rng } from './rng';
import { isSameData } from './same-data';
import { invalidModel } from './sims-error';
import { countOf } from './text';

/** The check plays at most this many games and takes about this many steps, which costs less than one search. */
const MOST_GAMES = 50;
const MOST_STEPS = 2000;
/** As far as a search looks. */
const LONGEST_GAME = 200;
/** Two games that look alike are followed this far. */
const STEPS_AHEAD = 60;
/** Two honest games fail this many trials in the same way less than once in 4 billion times. */
const CONFIRMATIONS = 16;

type Game = Position<unknown, Metrics>;

/** Throws `INVALID_MODEL` if the set-up drew dice, and the model does not say whether the view shows them. */
export function requireDeclared(id: string, game: Pick<Game, 'mayHideSetUp'>): void {
  if (!game.mayHideSetUp) return;
  throw invalidModel(
    id,
    'draws dice as it starts, so search could see what its view hides. Give its rules a [REDRAW] method that draws the hidden things afresh, or put hidesNothing: true in its definition if the view shows them all.',
  );
}

/**
 * Throws `INVALID_MODEL` if two games that look alike go different ways with the same dice and actions. It plays
 * games of its own, so its answer depends on no run's seed, and it changes no run.
 */
export function requireNoSecrets(id: string, origin: Origin<unknown, unknown>): void {
  const length = new SecretFinder(origin as Origin<unknown, Metrics>).find();
  if (length === undefined) return;
  throw invalidModel(
    id,
    `hides something that it has drawn, and search would see it: after ${countOf(length, 'action')}, two games with the same view go different ways with the same dice. Show it in the view, or draw it afresh in a [REDRAW] method of the rules, or of the mod's class that holds it. hidesNothing: true is only for a model whose view shows all.`,
  );
}

class SecretFinder {
  private readonly rng = new Rng('secrets');
  private stepsLeft = MOST_STEPS;

  constructor(private readonly origin: Origin<unknown, Metrics>) {}

  /** The number of actions after which a game has a secret, if one is found. */
  find(): number | undefined {
    for (let games = 0; games < MOST_GAMES && this.stepsLeft > 0; games++) {
      const game = this.start();
      if (game.setUpDrew && this.differInSecret(game, this.start())) return 0;
      while (!game.rules.done && game.length < LONGEST_GAME && this.stepsLeft > 0) {
        const actions = game.rules.actions();
        if (actions.length === 0) break;
        if (this.drawsSecret(game, this.rng.pick(actions))) return game.length;
      }
    }
    return undefined;
  }

  private start(): Game {
    return Position.start({ ...this.origin, seed: this.rng.seed() }, noOutlet(), []);
  }

  /** Takes the action, and has a fork with other dice take it too. */
  private drawsSecret(game: Game, action: Action): boolean {
    const other = game.fork(noOutlet());
    const before = Rng.markOf(game.rng);
    this.step(game, action);
    if (Rng.markOf(game.rng) === before) return false;
    other.changeDice(this.rng.seed());
    this.step(other, action);
    return this.differInSecret(game, other);
  }

  private differInSecret(one: Game, other: Game): boolean {
    if (one.rules.done || !lookAlike(one, other)) return false;
    // A count of what went before, such as the damage taken, may differ without being a secret.
    const metrics = one.rules.metrics();
    const otherMetrics = other.rules.metrics();
    const alike = Object.keys(metrics).filter((name) => metrics[name] === otherMetrics[name]);

    const dice = this.rng.split();
    const trial = trialOf(one, dice);
    const otherTrial = trialOf(other, dice);
    const hasRedrawn = trial.redrew || otherTrial.redrew;
    const actions = this.actionsThatPart(trial, otherTrial, alike);
    if (!actions) return false;
    // The same shuffle of two decks gives two orders, so after a redraw only a difference that no dice change counts.
    return (
      !hasRedrawn ||
      (this.endsOneWay(one, trial, actions, alike) && this.endsOneWay(other, otherTrial, actions, alike))
    );
  }

  /** Takes the same random actions in both, until they differ. */
  private actionsThatPart(one: Game, other: Game, metrics: readonly string[]): Action[] | undefined {
    const taken: Action[] = [];
    while (isSameData(sightOf(one, metrics), sightOf(other, metrics))) {
      const actions = one.rules.done ? [] : one.rules.actions();
      if (actions.length === 0 || taken.length === STEPS_AHEAD) return undefined;
      const action = this.rng.pick(actions);
      this.step(one, action);
      this.step(other, action);
      taken.push(action);
    }
    return taken;
  }

  /** Whether the actions lead from `game` to the `ending` in trial after trial. */
  private endsOneWay(
    game: Game,
    ending: Game,
    actions: readonly Action[],
    metrics: readonly string[],
  ): boolean {
    for (let left = CONFIRMATIONS; left > 0; left--) {
      const trial = trialOf(game, this.rng.split());
      for (const action of actions) {
        if (trial.rules.done || !trial.rules.actions().includes(action)) return false;
        this.step(trial, action);
      }
      if (!isSameData(sightOf(trial, metrics), sightOf(ending, metrics))) return false;
    }
    return true;
  }

  private step(game: Game, action: Action): void {
    game.apply(action);
    this.stepsLeft--;
  }
}

function trialOf(game: Game, dice: Rng): Game {
  const trial = game.fork(noOutlet());
  trial.changeDice(dice, game.mover);
  return trial;
}

function lookAlike(one: Game, other: Game): boolean {
  const lookOf = (game: Game): unknown[] => [game.mover, game.view(game.mover), game.rules.actions()];
  return one.rules.done === other.rules.done && isSameData(lookOf(one), lookOf(other));
}

function sightOf(game: Game, names: readonly string[]): unknown[] {
  const { rules } = game;
  const metrics = rules.metrics();
  return [
    rules.done,
    game.view(game.mover ?? game.origin.players[0]),
    rules.done ? [] : rules.actions(),
    names.map((name) => metrics[name]),
  ];
}
