import { ChangeEmitter } from '../change-emitter';
import { errorText } from '../error-text';
import type { Page } from '../page';
import type { Drawn } from './draw-answers';
import { openSweeps, type Sweeps } from './open-sweeps';
import { MOST_ANSWERS, type Answer, type Question } from './question';
import { runQuestion, type Progress } from './run-question';

/** Before each drawing, while runs come in. It grows with the drawing, so that the runs get most of the time. */
const SHORTEST_PAUSE_MS = 250;
const PAUSE_PER_DRAWING = 3;

/** An answer on show. One that is not kept gives way to the next. */
export interface Result extends Answer {
  readonly isKept: boolean;
}

/** The question that is being run, and how far it has come. */
interface Running {
  readonly question: Question;
  readonly stop: AbortController;
  progress?: Progress;
}

/** The state of Run many for one model: the results so far, the runs under way, and the picture of them all. */
export class Comparison extends ChangeEmitter {
  drawn: Drawn | undefined;
  problem: string | undefined;
  /** Whether the last question was stopped short. */
  wasStopped = false;
  private finished: readonly Result[] = [];
  private running: Running | undefined;
  private width: number | undefined;
  private isStale = false;
  private isDrawing = false;
  /** How long the last drawing took. */
  private drawingMs = 0;
  private artist: Promise<Sweeps> | undefined;
  private readonly lifetime = new AbortController();

  constructor(private readonly page: Page) {
    super();
  }

  /** With the one under way, as far as it has come. */
  get results(): readonly Result[] {
    const { finished, running } = this;
    if (!running) return finished;
    const { question, progress } = running;
    return [...finished, { question, entries: progress?.entries ?? [], isKept: false }];
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  /** Until the picture has every run. */
  get isBusy(): boolean {
    return this.isRunning || this.isDrawing;
  }

  get progress(): Progress | undefined {
    return this.running?.progress;
  }

  /** There must be room for the next result. */
  get canKeep(): boolean {
    return this.finished.filter(({ isKept }) => isKept).length < MOST_ANSWERS - 1;
  }

  /** Lays a question's result beside those that are kept. */
  ask(question: Question): void {
    void this.answer(question);
  }

  /** Shows these questions in place of all results, and keeps all but the last. */
  async askAll(questions: readonly Question[]): Promise<void> {
    this.finished = [];
    for (const question of questions) {
      this.keep();
      if (!(await this.answer(question))) return;
    }
  }

  /** The replicates that are complete stay, as the result of a smaller sweep. */
  stop(): void {
    this.wasStopped = true;
    this.finish();
  }

  /** Keeps the latest result. All before it are kept already. */
  keep(): void {
    this.finished = this.finished.map((result) => ({ ...result, isKept: true }));
    this.emitChange();
  }

  remove(result: Result): void {
    this.finished = this.finished.filter((other) => other !== result);
    this.redraw();
  }

  fail(error: unknown): void {
    this.problem = errorText(error);
    this.emitChange();
  }

  /** Of the room for charts, in CSS pixels. Nothing is drawn until it is known. */
  setWidth(width: number): void {
    if (width === this.width) return;
    this.width = width;
    this.redraw();
  }

  async csvOf(answer: Answer): Promise<string> {
    const artist = await this.getArtist();
    return artist.csv(answer);
  }

  close(): void {
    this.running?.stop.abort();
    this.lifetime.abort();
  }

  /** Whether all of its runs were done. */
  private async answer(question: Question): Promise<boolean> {
    this.running?.stop.abort();
    this.finished = this.finished.filter(({ isKept }) => isKept);
    const running: Running = { question, stop: new AbortController() };
    const { signal } = running.stop;
    this.running = running;
    this.problem = undefined;
    this.wasStopped = false;
    const runs = runQuestion(this.page, question, signal, (progress) => {
      running.progress = progress;
      this.redraw();
    });
    this.redraw();
    const isComplete = await runs.then(
      () => !signal.aborted,
      (error: unknown) => {
        if (!signal.aborted) this.fail(error);
        return false;
      },
    );
    if (!signal.aborted) this.finish();
    return isComplete;
  }

  private finish(): void {
    if (!this.running) return;
    const { question, stop, progress } = this.running;
    stop.abort();
    this.running = undefined;
    if (progress?.replicates) {
      const { entries, replicates } = progress;
      this.finished = [...this.finished, { question: { ...question, replicates }, entries, isKept: false }];
    }
    this.redraw();
  }

  /** Changes that come during a drawing wait for the next, so a slow drawing never builds up a queue. */
  private redraw(): void {
    this.isStale = true;
    if (!this.isDrawing) void this.drawWhileStale();
    this.emitChange();
  }

  private async drawWhileStale(): Promise<void> {
    this.isDrawing = true;
    try {
      const artist = await this.getArtist();
      while (this.isStale && this.width !== undefined) {
        await this.pause();
        this.isStale = false;
        const answers = this.results.filter(({ entries }) => entries.length > 0);
        // The last picture stays until there is another, so that the page does not jump.
        if (answers.length === 0 && this.isRunning) continue;
        const start = performance.now();
        this.drawn = await artist.draw(answers, this.width);
        this.drawingMs = performance.now() - start;
        this.emitChange();
      }
    } catch (error) {
      if (!this.lifetime.signal.aborted) this.fail(error);
    }
    this.isDrawing = false;
    this.emitChange();
  }

  /** The end of the runs ends it, so a quick sweep is drawn once. */
  private pause(): Promise<unknown> {
    const milliseconds = Math.max(SHORTEST_PAUSE_MS, PAUSE_PER_DRAWING * this.drawingMs);
    return new Promise((resolve) => {
      setTimeout(resolve, this.running ? milliseconds : 0);
      this.running?.stop.signal.addEventListener('abort', resolve);
    });
  }

  /** It has a worker of its own, since one that does runs may never answer again. */
  private getArtist(): Promise<Sweeps> {
    const open = async (): Promise<Sweeps> => {
      const sweeps = await openSweeps(this.page, this.lifetime.signal);
      await sweeps.loadCharts();
      return sweeps;
    };
    this.artist ??= open();
    return this.artist;
  }
}
