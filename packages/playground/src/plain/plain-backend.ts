import type { Action, Dialogue, Metrics, Save, Scene, Simulation } from '@sims/core';
import {
  dialogueOf,
  hasHints,
  isPlayed,
  positionOf,
  splitCommand,
  summaryOf,
  type Played,
} from '@sims/core/internal';
import { transfer } from 'comlink';
import { errorText } from '../error-text';
import type { Session } from '../session/session';
import type { Start } from '../session/setup';
import { AgentPicker, type Picked, type Tap } from './agent-picker';
import { drawPicture } from './draw-picture';
import type { Frame } from './frame';
import { paint } from './ink-marks';
import { LatestTurns, MOST_EVENTS } from './latest-turns';
import { statsOf } from './stats-of';
import type { TimeCharts } from './time-charts';

const ROOM = { columns: 72, rows: 40, paint };
const ENDED = 'The run has ended.';

/** The words for one of the people who play, or for whoever watches. */
interface Reader {
  readonly introduction: readonly string[];
  readonly dialogue: Dialogue;
  /** What the dialogue has said since the last move or command began. */
  readonly replies: string[];
}

/**
 * The worker's half of the plain stage. It passes moves on to its session, and draws frames from the model's `show`,
 * so that the page has nothing to do for each agent.
 */
export class PlainBackend {
  private readonly isGame: boolean;
  private readonly turns: LatestTurns;
  /** By the game as each sees it. */
  private readonly readers = new Map<Simulation, Reader>();
  private readonly picker = new AgentPicker();
  /** Why parts of the frame that is being drawn have failed. */
  private readonly errors: string[] = [];

  /** Takes a new session through what was played. */
  static async open(session: Session, played: Played): Promise<PlainBackend> {
    const { game } = session;
    const hasCharts = 'charts' in game.model.show || 'series' in game.model.show || !isPlayed(game);
    if (!hasCharts) return new PlainBackend(session, played, undefined);
    // The library behind the charts is large, and most games have none.
    const { TimeCharts } = await import('./time-charts');
    return new PlainBackend(session, played, new TimeCharts(game));
  }

  private constructor(
    private readonly session: Session,
    played: Played,
    private readonly charts: TimeCharts | undefined,
  ) {
    const { game } = session;
    const { show } = game.model;
    this.isGame = isPlayed(game);
    const openings = session.sides.runs.map((run) => ({ run, introduction: show.introduction?.(run) ?? [] }));
    // Listening slows a step, and nobody will see the events of the early ones.
    const stepsShown = show.isHeavy?.(game.params) ? 1 : MOST_EVENTS;
    this.turns = new LatestTurns(game, Math.max(0, played.actions.length - stepsShown));
    session.restore(played);
    for (const { run, introduction } of openings) {
      const replies: string[] = [];
      const dialogue = dialogueOf(run, (line) => replies.push(line));
      if (show.dialogue) dialogue.begin();
      this.readers.set(run, { introduction, dialogue, replies });
    }
  }

  start(): Start {
    return this.session.start;
  }

  save(): Save {
    return this.session.game.save();
  }

  move(action: Action): void {
    if (!this.session.sides.takesMoves) return;
    this.forgetReplies();
    this.session.move([action]);
  }

  undo(): void {
    this.forgetReplies();
    this.session.undo();
  }

  /** Takes a line as the terminal would. */
  command(line: string): void {
    if (!this.session.sides.takesMoves) return;
    const { dialogue, replies } = this.reader;
    this.forgetReplies();
    const isHint = splitCommand(line).word === 'hint' && hasHints(this.session.game.model);
    if (isHint) this.session.markHelped();
    const wantsToSaveOrQuit = dialogue.hear(line) !== undefined;
    if (wantsToSaveOrQuit) replies.push('Here, Download save keeps a game.');
  }

  /** Lets a policy take one step, and more until the time is up. False once it takes no more. */
  autoplay(policy: string | undefined, milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    if (!this.isGame) this.turns.hurry(() => performance.now() < end && this.session.autoplay(policy));
    do {
      this.forgetReplies();
      if (!this.session.autoplay(policy)) return false;
    } while (performance.now() < end);
    return !this.session.game.done;
  }

  playOpponent(): void {
    this.session.playOpponent();
  }

  uncover(): void {
    this.session.uncover();
  }

  pick(tap: Tap): void {
    this.picker.pick(tap);
  }

  frame(): Frame {
    const { charts, isGame } = this;
    const { sides, progress } = this.session;
    const { shown: game, turn } = sides;
    const { show } = game.model;
    // A covered frame holds only what is public.
    const isOpen = turn.coveredFor === undefined;
    const scene = isOpen ? this.tryPart('scene', () => show.scene?.(game.view(), game.seed)) : undefined;
    const picture = scene && this.tryPart('scene', () => drawPicture(scene));
    const parts = {
      actions: sides.takesMoves ? (this.tryPart('actions', () => game.actions()) ?? []) : [],
      stats: this.tryPart('metrics', () => statsOf(game, progress.count, charts?.latest)) ?? {},
      picked: scene && this.tryPart('agents', () => this.picked(scene)),
      text: isOpen ? this.positionText(picture !== undefined) : [],
      charts: this.tryPart('charts', () => charts?.draw(scene)) ?? [],
      turns: this.tryPart('describe', () => this.turns.sentences()) ?? [],
      summary: game.done ? this.summary() : undefined,
      finalMetrics: game.done ? this.finalMetrics() : undefined,
    };
    const introduction = isOpen ? this.reader.introduction : [];
    const replies = isOpen && !show.dialogue ? this.reader.replies : [];
    const reply = [...replies, ...this.errors.splice(0)].join('\n');
    const hasPerson = game.model.players.length > 0 ? sides.people.length > 0 : isGame;
    const frame: Frame = { ...parts, progress, isGame, hasPerson, turn, introduction, picture, reply };
    return transfer(frame, picture ? [picture.map] : []);
  }

  private get reader(): Reader {
    return this.readers.get(this.session.sides.shown)!;
  }

  private forgetReplies(): void {
    for (const { replies } of this.readers.values()) replies.length = 0;
  }

  private picked(scene: Scene): Picked | undefined {
    const game = this.session.sides.shown;
    const { show } = game.model;
    return show.agents && this.picker.picked(scene, () => show.agents!(game.view()));
  }

  private positionText(hasPicture: boolean): readonly string[] {
    const game = this.session.sides.shown;
    const { show } = game.model;
    // A model's own dialogue tells the position itself.
    if (show.dialogue) return [...this.reader.replies];
    const isPlayedByText = this.isGame && show.text !== undefined;
    if (hasPicture && !isPlayedByText) return [];
    return this.tryPart('text', () => positionOf(game, ROOM)) ?? [];
  }

  private summary(): string[] {
    const game = this.session.sides.shown;
    const lines = this.tryPart('summary', () => summaryOf(game));
    if (!lines) return [ENDED];
    return game.model.show.summary ? lines : [ENDED, '', ...lines];
  }

  private finalMetrics(): Metrics {
    return this.tryPart('metrics', () => ({ ...this.session.game.metrics() })) ?? {};
  }

  /** One part that fails leaves the others, and the game, as they are. */
  private tryPart<Part>(name: string, make: () => Part): Part | undefined {
    try {
      return make();
    } catch (error) {
      this.errors.push(`The model's ${name} failed: ${errorText(error)}`);
      return undefined;
    }
  }
}
