import {
  REDRAW,
  SimsError,
  type Action,
  type Address,
  type EventSink,
  type Rng,
  type Rules,
} from '@sims/core';
import { listOf, quote, redrawEach } from '@sims/core/internal';
import { addressText, beside, isDirection, isInside, waysFrom, type Direction } from './address';
import { Duel } from './entities/duel';
import type { Hero } from './entities/hero';
import type { Maze } from './entities/maze';
import type { PhysicistTurn } from './entities/turn';
import type { DuelState, MazeEvent } from './events';
import { GESTURES, isGesture, type Gesture } from './gestures';
import { kindsOf, type MazeKinds } from './kinds';
import type { MazeMetrics } from './metrics';
import type { MazeParams } from './params';
import { setUp } from './set-up';
import type { MazeView } from './view';

/** The turns of one game: a move, or a round of a duel. */
export class Game implements Rules<MazeView, MazeMetrics> {
  readonly maze: Maze;
  readonly hero: Hero;
  /** How a mod departs from the stock rules, if it does. */
  private readonly unknownRules: string | undefined;
  private readonly physicists: MazeView['physicists'];
  private readonly start: Address;
  private duel: Duel | undefined;
  private moves = 0;
  private duels = 0;
  private rounds = 0;

  /** `kinds` are the stock classes unless given. */
  constructor(
    private readonly params: MazeParams,
    private readonly rng: Rng,
    private readonly events: EventSink<MazeEvent>,
    kinds: MazeKinds = kindsOf({ id: 'maze' }),
  ) {
    const { maze, hero, physicists, unknownRules } = setUp(params, kinds, rng);
    this.maze = maze;
    this.hero = hero;
    this.physicists = physicists;
    this.unknownRules = unknownRules;
    this.start = this.hero.address;
  }

  get won(): boolean {
    return this.maze.isCentre(this.hero.address);
  }

  get done(): boolean {
    return this.won || !this.hero.alive;
  }

  actions(): Action[] {
    return this.duel ? [...GESTURES] : waysFrom(this.hero.address, this.maze.size);
  }

  apply(action: Action): void {
    if (isDirection(action)) this.move(action);
    else if (isGesture(action)) this.playRound(action);
    else throw illegal(`${quote(action)} is no action. Use ${listOf(this.actions(), 'or')}.`);
  }

  view(): MazeView {
    const { name, health, address } = this.hero;
    const foe = this.duel?.physicist;
    return {
      outcome: this.outcome,
      size: this.maze.size,
      cells: this.maze.letters(),
      start: { ...this.start },
      hero: { name, health, address: { ...address } },
      duel: foe ? { letter: foe.letter, ...this.physicists[foe.letter]!, health: foe.health } : null,
      roundDamage: this.params.roundDamage,
      physicists: this.physicists,
      ...(this.unknownRules !== undefined && { unknownRules: this.unknownRules }),
    };
  }

  metrics(): MazeMetrics {
    const { won, moves, duels, rounds } = this;
    return { won, health: this.hero.health, moves, duels, rounds };
  }

  /** The stock classes hide nothing, but a mod's may. */
  [REDRAW](rng: Rng): void {
    if (this.unknownRules !== undefined) redrawEach(this.maze.physicists, rng);
  }

  private get outcome(): MazeView['outcome'] {
    if (this.won) return 'won';
    return this.done ? 'lost' : 'playing';
  }

  private move(direction: Direction): void {
    const { hero, maze, events } = this;
    const to = beside(hero.address, direction);
    if (this.duel) throw illegal(`Nobody leaves a duel. Which gesture: ${listOf(GESTURES, 'or')}?`);
    if (!isInside(to, maze.size)) {
      const reason =
        this.moves === 0 ? 'That does not lead into the maze.' : 'No move leads out of the maze.';
      throw illegal(`${reason} Will you go ${listOf(this.actions(), 'or')}?`);
    }

    hero.walkTo(to);
    this.moves++;
    if (events.listening)
      events.emit({ type: 'moved', hero: hero.name, direction, ...to, address: addressText(to, maze.size) });
    if (this.won) events.emit({ type: 'won', hero: hero.name, heroHealth: hero.health });

    const physicist = maze.physicistAt(to);
    if (!physicist) return;
    this.duel = new Duel(hero, physicist, this.params.roundDamage);
    this.duels++;
    if (events.listening)
      events.emit({ type: 'duelStarted', greeting: physicist.greet(), ...sidesOf(this.duel) });
    physicist.meet(this.turn());
    this.settle(this.duel);
  }

  private playRound(gesture: Gesture): void {
    const { duel, events } = this;
    if (!duel) throw illegal(`There is nobody to duel. Will you go ${listOf(this.actions(), 'or')}?`);

    const round = duel.play(gesture, this.rng);
    this.rounds++;
    if (events.listening) events.emit({ type: 'roundPlayed', ...round, ...sidesOf(duel) });
    duel.physicist.observe(round, this.turn());
    this.settle(duel);
  }

  private turn(): PhysicistTurn {
    const { hero, maze, params, rng, events } = this;
    return { hero, maze, params, rng, emit: (event) => events.emit(event) };
  }

  /** Ends the duel, if one side is out of health. */
  private settle(duel: Duel): void {
    const { hero, events } = this;
    if (!hero.alive) events.emit({ type: 'lost', hero: hero.name, physicist: duel.physicist.name });
    if (!hero.alive || duel.physicist.alive) return;

    const gain = hero.absorb(duel.physicist);
    this.maze.vaporize(hero.address);
    this.duel = undefined;
    if (events.listening) events.emit({ type: 'vaporized', gain, ...sidesOf(duel) });
  }
}

function sidesOf({ hero, physicist }: Duel): DuelState {
  return {
    hero: hero.name,
    physicist: physicist.name,
    heroHealth: hero.health,
    physicistHealth: physicist.health,
  };
}

function illegal(reason: string): SimsError {
  return new SimsError('ILLEGAL_ACTION', reason);
}
