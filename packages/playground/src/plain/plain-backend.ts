import type { Action, Dialogue, Metrics, Save, Scene } from '@sims/core';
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

/**
 * The worker's half of the plain stage. It passes moves on to its session, and draws frames from the model's `show`,
 * so that the page has nothing to do for each agent.
 */
export class PlainBackend {
  private readonly isGame: boolean;
  private readonly introduction: readonly string[];
  private readonly turns: LatestTurns;
  private readonly dialogue: Dialogue;
  private readonly picker = new AgentPicker();
  /** What the dialogue has said since the last move or command began. */
  private replies: string[] = [];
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
    this.introduction = show.introduction?.(game) ?? [];
    // Listening slows a step, and nobody will see the events of the early ones.
    const stepsShown = show.isHeavy?.(game.params) ? 1 : MOST_EVENTS;
    this.turns = new LatestTurns(game, Math.max(0, played.actions.length - stepsShown));
    session.restore(played);
    this.dialogue = dialogueOf(game, (line) => this.replies.push(line));
    if (show.dialogue) this.dialogue.begin();
  }

  start(): Start {
    return this.session.start;
  }

  save(): Save {
    return this.session.game.save();
  }

  move(action: Action): void {
    this.replies = [];
    this.session.move([action]);
  }

  undo(): void {
    this.replies = [];
    this.session.undo();
  }

  /** Takes a line as the terminal would. */
  command(line: string): void {
    this.replies = [];
    const isHint = splitCommand(line).word === 'hint' && hasHints(this.session.game.model);
    if (isHint) this.session.markHelped();
    const wantsToSaveOrQuit = this.dialogue.hear(line) !== undefined;
    if (wantsToSaveOrQuit) this.replies.push('Here, Download save keeps a game.');
  }

  /** Lets a policy take one step, and more until the time is up. False once it takes no more. */
  autoplay(policy: string | undefined, milliseconds: number): boolean {
    const end = performance.now() + milliseconds;
    if (!this.isGame) this.turns.hurry(() => performance.now() < end && this.session.autoplay(policy));
    do {
      this.replies = [];
      if (!this.session.autoplay(policy)) return false;
    } while (performance.now() < end);
    return !this.session.game.done;
  }

  pick(tap: Tap): void {
    this.picker.pick(tap);
  }

  frame(): Frame {
    const { charts, isGame, introduction } = this;
    const { game, progress } = this.session;
    const { show } = game.model;
    const scene = this.tryPart('scene', () => show.scene?.(game.view(), game.seed));
    const picture = scene && this.tryPart('scene', () => drawPicture(scene));
    const parts = {
      actions: this.tryPart('actions', () => game.actions()) ?? [],
      stats: this.tryPart('metrics', () => statsOf(game, progress.count, charts?.latest)) ?? {},
      picked: scene && this.tryPart('agents', () => this.picked(scene)),
      text: this.positionText(picture !== undefined),
      charts: this.tryPart('charts', () => charts?.draw(scene)) ?? [],
      turns: this.tryPart('describe', () => this.turns.sentences()) ?? [],
      summary: game.done ? this.summary() : undefined,
      finalMetrics: game.done ? this.finalMetrics() : undefined,
    };
    const replies = show.dialogue ? [] : this.replies;
    const reply = [...replies, ...this.errors.splice(0)].join('\n');
    const frame: Frame = { ...parts, progress, isGame, introduction, picture, reply };
    return transfer(frame, picture ? [picture.map] : []);
  }

  private picked(scene: Scene): Picked | undefined {
    const { game } = this.session;
    const { show } = game.model;
    return show.agents && this.picker.picked(scene, () => show.agents!(game.view()));
  }

  private positionText(hasPicture: boolean): readonly string[] {
    const { game } = this.session;
    const { show } = game.model;
    // A model's own dialogue tells the position itself.
    if (show.dialogue) return this.replies;
    const isPlayedByText = this.isGame && show.text !== undefined;
    if (hasPicture && !isPlayedByText) return [];
    return this.tryPart('text', () => positionOf(game, ROOM)) ?? [];
  }

  private summary(): string[] {
    const { game } = this.session;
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
