import type { Action, Dialogue, Model, Save, Simulation } from '@sims/core';
import { dialogueOf, isPlayed, positionOf, replay, summaryOf } from '@sims/core/internal';
import { transfer } from 'comlink';
import { faultText } from '../fault-text';
import type { Start } from '../navigation/link';
import type { Setup } from '../session';
import { drawPicture } from './draw-picture';
import { figuresOf } from './figures-of';
import type { Frame } from './frame';
import { paint } from './ink-marks';
import { LatestTurns, MOST_EVENTS } from './latest-turns';
import type { TimeCharts } from './time-charts';

const ROOM = { columns: 72, rows: 40, paint };

/** A run of any model, in a worker if there is one. It draws there too, so that the page has nothing to do for each agent. */
export class Engine {
  private readonly dialogue: Dialogue;
  private readonly introduction: readonly string[];
  private readonly isGame: boolean;
  private latest: LatestTurns | undefined;
  private step = 0;
  private taken: Action[] = [];
  private said: string[] = [];
  private player: { readonly policy: string | undefined; readonly turns: Iterator<Action> } | undefined;

  static async open(model: Model, { seed, params, diceChanges, actions }: Setup): Promise<Engine> {
    const run = model.create({ seed, params, diceChanges });
    // The library behind the charts is large, and most games have none.
    const hasCharts = 'charts' in model.show || 'series' in model.show || !isPlayed(run);
    return new Engine(
      run,
      actions,
      hasCharts ? new (await import('./time-charts')).TimeCharts(run) : undefined,
    );
  }

  private constructor(
    private readonly run: Simulation,
    actions: readonly Action[],
    private readonly charts: TimeCharts | undefined,
  ) {
    const { show } = run.model;
    this.isGame = isPlayed(run);
    this.introduction = show.introduction?.(run) ?? [];
    // Nobody will see the events of the steps before these.
    const firstTold = Math.max(0, actions.length - (show.isHeavy?.(run.params) ? 1 : MOST_EVENTS));
    if (firstTold === 0) this.latest = new LatestTurns(run);
    run.onChange(({ type, action }) => {
      this.step += type === 'undo' ? -1 : 1;
      if (type === 'undo') this.taken.pop();
      else this.taken.push(action);
      if (this.step === firstTold) this.latest ??= new LatestTurns(run);
    });
    replay(run, actions);
    this.dialogue = dialogueOf(run, (line) => this.said.push(line));
    if (show.dialogue) this.dialogue.begin();
  }

  start(): Start {
    return { seed: this.run.seed, params: this.run.params };
  }

  save(): Save {
    return this.run.save();
  }

  /** Lets a policy take one step, and more until the time is up. False once it takes no more. */
  advance(milliseconds: number, policy: string | undefined): boolean {
    const { turns } =
      this.player && this.player.policy === policy ? this.player : { turns: this.run.follow(policy) };
    const end = performance.now() + milliseconds;
    do {
      this.begin();
      if (turns.next().done) return false;
    } while (performance.now() < end);
    this.player = { policy, turns };
    return !this.run.done;
  }

  take(action: Action): void {
    this.begin();
    this.run.step(action);
  }

  undo(): void {
    this.begin();
    this.run.undo();
  }

  /** Takes a line as the terminal would. */
  hear(line: string): void {
    this.begin();
    if (this.dialogue.hear(line)) this.said.push('Here, Download save keeps a game.');
  }

  frame(): Frame {
    const { run, step, said, charts, isGame } = this;
    const { show } = run.model;
    const faults: string[] = [];
    // One part that fails leaves the others, and the game, as they are.
    const shown = <Part>(name: string, make: () => Part): Part | undefined => {
      try {
        return make();
      } catch (error) {
        faults.push(`The model's ${name} failed: ${faultText(error)}`);
        return undefined;
      }
    };
    const scene = shown('scene', () => show.scene?.(run.view(), run.seed));
    const picture = scene && shown('scene', () => drawPicture(scene));
    const hasText = !picture || (show.text && isGame);
    const closing = (): string[] => [...(show.summary ? [] : ['The run has ended.', '']), ...summaryOf(run)];
    const frame: Frame = {
      step,
      isGame,
      taken: this.taken.splice(0),
      actions: shown('actions', () => run.actions()) ?? [],
      figures: shown('metrics', () => figuresOf(run, step, charts?.latest)) ?? {},
      picture,
      text: show.dialogue ? said : (hasText && shown('text', () => positionOf(run, ROOM))) || [],
      charts: shown('charts', () => charts?.draw(scene)) ?? [],
      introduction: this.introduction,
      turns: shown('describe', () => this.latest!.sentences()) ?? [],
      summary: run.done ? (shown('summary', closing) ?? ['The run has ended.']) : undefined,
      ending: run.done ? (shown('metrics', () => ({ ...run.metrics() })) ?? {}) : undefined,
      answer: [...(show.dialogue ? [] : said), ...faults].join('\n'),
    };
    return transfer(frame, picture ? [picture.map] : []);
  }

  /** What was said, and what a policy had in mind, were about the position before. */
  private begin(): void {
    this.said = [];
    this.player = undefined;
  }
}
