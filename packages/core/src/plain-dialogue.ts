import { asPlainData } from './as-plain-data';
import type { Action, Simulation } from './contract';
import { Dialogue, searchHint, type DialogueOptions, type Hint, type Say } from './dialogue';
import { hasHints, viewsDiffer } from './host-queries';
import { isTable } from './params/spec';
import type { TextRoom } from './show';
import { SimsError } from './sims-error';
import { formatNumber, matchName, quote, TERMINAL_COLUMNS, textTable } from './text';

const ROOM: TextRoom = { columns: TERMINAL_COLUMNS, rows: 24, paint: (text) => text };
/** A longer list of choices goes above the prompt. */
const LONGEST_PROMPT = 60;
const LONGEST_VALUE = 500;
const SIGNIFICANT_DIGITS = 6;

/** A run's own dialogue, or else one that is made from its actions and its sentences. */
export function dialogueOf(game: Simulation, say: Say, options?: DialogueOptions): Dialogue {
  return game.model.show.dialogue?.(game, say, options) ?? new PlainDialogue(game, say);
}

/** The position in a run's own text, or else as the values of its view. */
export function positionOf(run: Simulation, room: TextRoom, player?: string): string[] {
  const view = run.view(player);
  return run.model.show.text?.(view, room) ?? valuesText(isTable(view) ? view : { view });
}

/** The lines that close a run: its own, or else its metrics. */
export function summaryOf(run: Simulation): string[] {
  return run.model.show.summary?.(run) ?? valuesText(run.metrics());
}

class PlainDialogue extends Dialogue {
  get prompt(): string {
    const choices = this.choices();
    const { mover } = this.game;
    return `${mover === undefined ? '' : `${mover}: `}${fits(choices) ? choices.join(', ') : `1 to ${choices.length}`}> `;
  }

  begin(): void {
    const { game } = this;
    this.tell(game.model.show.introduction?.(game) ?? []);
    this.tellPosition();
    game.onAny((event) => this.tell([game.model.describe(event)]));
    game.subscribe(() => this.tellPosition());
  }

  protected help(): string[] {
    const { model } = this.game;
    const commands = [
      ...(hasHints(model) ? ['hint'] : []),
      ...(model.undoable ? ['undo'] : []),
      'save FILE',
      'quit',
    ];
    return ['Type an action, or its number:', ...this.choices().map(indented), `Or: ${commands.join(', ')}.`];
  }

  protected hint(): Hint {
    const { game } = this;
    const { show, policies } = game.model;
    if (show.hint) return show.hint(game);
    return 'search' in policies ? searchHint(game) : { reason: 'This game has no hints.' };
  }

  /** An action's own text wins over a number in the list. What is neither goes to the rules, which may take `bet 7`. */
  protected obey(line: string): void {
    const actions = this.game.actions();
    const action = actions.includes(line)
      ? line
      : (matchName(line.replace(/\s+/g, ' '), actions) ?? numbered(line, actions));
    if (action !== undefined) this.game.step(action);
    else if (line.toLowerCase() === 'undo') this.undoMove();
    else this.game.step(line);
  }

  private choices(): string[] {
    const actions = this.game.actions();
    // Beside actions that are numbers themselves, numbers in a list would mislead.
    return actions.some(isNumber) ? actions : actions.map((action, index) => `${index + 1} ${action}`);
  }

  private tellPosition(): void {
    const { game } = this;
    const { player = game.mover ?? game.model.players[0] } = game;
    // A person sees the position when it is theirs to move in, and the events between.
    if (!game.done && game.mover !== player) return;
    if (viewsDiffer(game)) this.tell([`What ${player!} sees:`]);
    this.tell(positionOf(game, ROOM));
    const choices = this.choices();
    if (!fits(choices)) this.tell([choices.join(', ')]);
  }
}

const indented = (line: string): string => `  ${line}`;
const isNumber = (text: string): boolean => /^\d+$/.test(text);
const fits = (choices: readonly string[]): boolean => choices.join(', ').length <= LONGEST_PROMPT;

function numbered(line: string, actions: readonly Action[]): Action | undefined {
  if (!isNumber(line) || actions.some(isNumber)) return undefined;
  const action = actions[Number(line) - 1];
  if (action !== undefined) return action;
  throw new SimsError('UNKNOWN_COMMAND', `The choices go from 1 to ${actions.length}.`);
}

function valuesText(values: object): string[] {
  const textOf = (value: unknown): string => {
    if (typeof value === 'number')
      return formatNumber(Number.isInteger(value) ? value : Number(value.toPrecision(SIGNIFICANT_DIGITS)));
    if (typeof value !== 'object') return typeof value === 'string' ? value : quote(value);
    const text = JSON.stringify(value, asPlainData);
    return text.length > LONGEST_VALUE ? `${text.slice(0, LONGEST_VALUE)}…` : text;
  };
  return textTable(
    Object.entries(values).map(([name, value]) => [name, textOf(value)]),
    'll',
  );
}
