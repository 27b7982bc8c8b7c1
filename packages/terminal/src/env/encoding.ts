import { SimsError, type Action, type Model } from '@sims/core';
import { invalidModel, quote } from '@sims/core/internal';

/** Any seed would do: with the same parameters, every observation is as long. */
const SAMPLE_SEED = 0;

/** A model's `learning` for one set of parameters. It refuses numbers that would mislead a learner. */
export class Encoding {
  readonly actions: readonly Action[];
  readonly features: number;
  private readonly indices: ReadonlyMap<Action, number>;

  constructor(
    private readonly model: Model,
    private readonly params: unknown,
  ) {
    const actions: unknown = model.learning!.actions(params);
    if (!isListOfText(actions) || new Set(actions).size < actions.length)
      throw invalidModel(model.id, 'needs learning.actions to give a list of texts, each once.');
    this.actions = [...actions];
    this.indices = new Map(actions.map((action, index) => [action, index]));
    this.features = this.numbersOf(model.create({ seed: SAMPLE_SEED, params }).view()).length;
  }

  actionAt(index: number): Action {
    const action = this.actions[index];
    if (action !== undefined) return action;
    const last = this.actions.length - 1;
    throw new SimsError('ILLEGAL_ACTION', `An index is a whole number from 0 to ${last}, not ${index}.`);
  }

  /** 1 for each of `actions` that is legal, and 0 for the others. */
  mask(legal: readonly Action[]): number[] {
    const mask = this.actions.map(() => 0);
    for (const action of legal) {
      const index = this.indices.get(action);
      if (index === undefined)
        throw invalidModel(this.model.id, `allows ${quote(action)}, which learning.actions does not list.`);
      mask[index] = 1;
    }
    return mask;
  }

  observe(view: unknown): number[] {
    const numbers = this.numbersOf(view);
    if (numbers.length === this.features) return numbers;
    const counts = `it gave ${this.features}, and then ${numbers.length}`;
    throw invalidModel(this.model.id, `needs learning.observe to give as many numbers each time: ${counts}.`);
  }

  private numbersOf(view: unknown): number[] {
    const { id, learning } = this.model;
    const given = learning!.observe(view, this.params);
    if (!Array.isArray(given) && !ArrayBuffer.isView(given))
      throw invalidModel(id, `needs learning.observe to give a list of numbers, not ${quote(given)}.`);
    const numbers = Array.from<number>(given);
    const wrong = numbers.findIndex((number) => !Number.isFinite(number));
    if (wrong < 0) return numbers;
    const found = `${quote(numbers[wrong])} at index ${wrong}`;
    throw invalidModel(id, `needs learning.observe to give finite numbers, not ${found}.`);
  }
}

function isListOfText(value: unknown): value is readonly string[] {
  return Array.isArray(value) && value.every((item) => typeof item === 'string');
}
