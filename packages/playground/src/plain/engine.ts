import {
  dialogueOf,
  hasPlayer,
  positionOf,
  replay,
  summaryOf,
  type Action,
  type Dialogue,
  type Model,
  type Save,
  type Simulation,
} from '@sims/core';
import { transfer } from 'comlink';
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
  private latest: LatestTurns | undefined;
  private step = 0;
  private taken: Action[] = [];
  private said: string[] = [];
  private player: { readonly policy: string | undefined; readonly turns: Iterator<Action> } | undefined;

  static async open(model: Model, { seed, params, diceChanges, actions }: Setup): Promise<Engine> {
    const run = model.create({ seed, params, diceChanges });
    // The library behind the charts is large, and most games have none.
    const hasCharts = 'charts' in model.show || 'series' in model.show || !hasPlayer(model);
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
    const { run, step, said, charts } = this;
    const { show } = run.model;
    const scene = show.scene?.(run.view(), run.seed);
    const picture = scene && drawPicture(scene);
    const hasText = !scene || (show.text && hasPlayer(run.model));
    const frame: Frame = {
      step,
      actions: run.actions(),
      figures: figuresOf(run, step, charts?.latest),
      picture,
      text: show.dialogue ? said : hasText ? positionOf(run, ROOM) : [],
      charts: charts?.draw(scene) ?? [],
      introduction: this.introduction,
      turns: this.latest!.sentences(),
      answer: show.dialogue ? '' : said.join('\n'),
      summary: run.done
        ? [...(show.summary ? [] : ['The run has ended.', '']), ...summaryOf(run)]
        : undefined,
      // Last, so that none is lost if the model fails to show itself.
      taken: this.taken.splice(0),
    };
    return transfer(frame, picture ? [picture.map] : []);
  }

  /** What was said, and what a policy had in mind, were about the position before. */
  private begin(): void {
    this.said = [];
    this.player = undefined;
  }
}
