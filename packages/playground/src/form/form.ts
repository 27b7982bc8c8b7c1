import { SimsError, type Model } from '@sims/core';
import type { ParamSchema } from '@sims/core/internal';
import { ChangeEmitter } from '../change-emitter';
import type { HistoryMethod } from '../navigation/address-bar';
import type { OpenRun } from '../navigation/navigation';
import { resolveDraft, validateDraft, type Validation } from './draft';
import { messageAt } from './messages';
import { valueAt, without, withValue } from './param-values';
import { Throttle } from './throttle';
import { withPreset } from './with-preset';

export type StartRun = (seed: string, params: unknown, method?: HistoryMethod) => Promise<unknown>;

/** Where the focus is to go: to a parameter's first control, or to the one that adds to it. */
export interface FocusRequest {
  readonly name: string;
  readonly control: 'first' | 'add';
}

/** What the form beside a run holds, and what can be done to it. */
export class Form extends ChangeEmitter {
  seed = '';
  draft: unknown;
  errors: Validation['errors'] = {};
  focus: FocusRequest | undefined;
  private lastPreset: string | undefined;
  private readonly slides = new Throttle();
  /** The run that the form has asked for, until one opens. */
  private asked: { readonly seed: string; readonly params: unknown; readonly bySlider: boolean } | undefined;
  private wasOpenedBySlider = false;

  constructor(
    private run: OpenRun,
    private startRun: StartRun,
  ) {
    super();
    this.reset();
  }

  get model(): Model {
    return this.run.page.model;
  }

  get schema(): ParamSchema<unknown> {
    return this.model.params;
  }

  /** Those of the run on show. */
  get runningParams(): unknown {
    return this.run.presenter.start.params;
  }

  /** Takes the values of a run that has opened, unless they came from the form, or it only restarts the last. */
  follow(run: OpenRun, startRun: StartRun): void {
    const { run: last, asked } = this;
    this.run = run;
    this.startRun = startRun;
    if (run.key === last.key) return;
    const { seed, params } = run.presenter.start;
    const wasAsked = asked?.seed === seed && JSON.stringify(asked.params) === JSON.stringify(params);
    this.asked = undefined;
    this.wasOpenedBySlider = wasAsked && asked.bySlider;
    if (wasAsked) return;
    this.slides.cancel();
    if (run.page !== last.page) this.lastPreset = undefined;
    if (run.link !== last.link || this.isFaulty) this.reset();
  }

  close(): void {
    this.slides.cancel();
  }

  valueAt(name: string): unknown {
    return valueAt(this.draft, name);
  }

  errorAt(name: string): string | undefined {
    return Object.hasOwn(this.errors, name) ? this.errors[name] : undefined;
  }

  setSeed(seed: string): void {
    this.seed = seed;
    this.emitChange();
  }

  set(name: string, value: unknown): void {
    this.edit(withValue(this.draft, name, value));
  }

  /** Sets a value that has had no field, and moves the focus there. */
  add(name: string, value: unknown): void {
    this.focus = { name, control: 'first' };
    this.set(name, value);
  }

  remove(name: string, parent: string): void {
    this.focus = { name: parent, control: 'add' };
    this.edit(without(this.draft, name));
  }

  choosePreset(name: string): void {
    const draft = withPreset(this.model, this.validation().params ?? this.draft, name, this.lastPreset);
    this.lastPreset = name;
    this.edit(draft);
  }

  chooseDefaults(): void {
    this.lastPreset = undefined;
    this.edit(this.schema.defaults);
  }

  /** The parameters with all that was typed. Nothing if a field is wrong, and then the focus goes to that field. */
  validate(): unknown {
    const params = this.showErrors();
    const [faulty] = Object.keys(this.errors);
    if (faulty) this.focus = { name: faulty, control: 'first' };
    return params;
  }

  /** Sets a value, and starts the run again as soon as the last start allows. */
  slide(name: string, value: number): void {
    this.draft = withValue(this.draft, name, value);
    const params = this.showErrors();
    if (params !== undefined) this.slides.request(() => this.restart(params, { bySlider: true }));
  }

  /**
   * Makes a change that was asked for outside the form, and starts the run again. If the form is then at fault, the
   * run takes that change alone. Throws, and changes nothing, if the model refuses that too.
   */
  apply(change: (values: unknown) => unknown): Promise<unknown> {
    const draft = change(this.validation().params ?? this.draft);
    const { params, errors } = validateDraft(this.schema, draft, this.runningParams);
    const next = params ?? this.resolveOrExplain(change(this.runningParams));
    this.draft = draft;
    this.errors = errors;
    this.emitChange();
    this.slides.cancel();
    return this.restart(next, { bySlider: false });
  }

  private get isFaulty(): boolean {
    return Object.keys(this.errors).length > 0;
  }

  private reset(): void {
    this.seed = this.run.presenter.start.seed;
    this.draft = this.runningParams;
    this.errors = {};
    this.focus = undefined;
  }

  private edit(draft: unknown): void {
    this.draft = draft;
    // Nobody is scolded for a half-typed number, but an error on show goes as soon as it is mended.
    if (this.isFaulty) this.showErrors();
    else this.emitChange();
  }

  private validation(): Validation {
    return validateDraft(this.schema, this.draft, this.runningParams);
  }

  /** Gives the parameters, if there are none. */
  private showErrors(): unknown {
    const { params, errors } = this.validation();
    this.errors = errors;
    this.emitChange();
    return params;
  }

  private resolveOrExplain(draft: unknown): unknown {
    try {
      return resolveDraft(this.schema, draft);
    } catch (cause) {
      if (!(cause instanceof SimsError)) throw cause;
      throw new SimsError(cause.code, messageAt(this.schema.spec, '', cause), { cause });
    }
  }

  private restart(params: unknown, { bySlider }: { readonly bySlider: boolean }): Promise<unknown> {
    const { start, progress } = this.run.presenter;
    // Back passes over the runs that a slider only went through, and never over one that was played.
    const isPassing = bySlider && this.wasOpenedBySlider && progress.count === 0;
    const seed = this.seed || start.seed;
    this.asked = { seed, params, bySlider };
    return this.startRun(seed, params, isPassing ? 'replaceState' : 'pushState');
  }
}
