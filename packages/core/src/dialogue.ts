import type { Action, Simulation } from './contract';
import { SimsError } from './sims-error';
import { quote, suggestName } from './text';

/** What kind of line is being said, so that a screen can colour it. */
export type Tone = 'plain' | 'good' | 'bad' | 'refusal';

/** Takes a game's words, a line at a time. */
export type Say = (line: string, tone: Tone) => void;

/** What only the program around a game can do. */
export type Request = { readonly type: 'quit' } | { readonly type: 'save'; readonly file: string };

/** What a host tells a dialogue of where it runs. */
export interface DialogueOptions {
  /** Whether a person is there to be asked "are you sure?". Default false: a script cannot answer. */
  readonly attended?: boolean;
}

const SHARED_COMMANDS = ['hint', 'save', 'help', 'quit'];

/**
 * A played game in words, for a terminal, a page or a chat bot. From `begin` or the first `hear` on, it tells
 * every turn, whoever takes it, and `hear` carries out what the player types.
 */
export abstract class Dialogue<Game extends Simulation = Simulation> {
  private isFollowing = false;

  constructor(
    protected readonly game: Game,
    private readonly say: Say,
  ) {}

  /** What to ask the player now. */
  abstract get prompt(): string;

  /** Tells the story and the position, and follows the game from here on. */
  abstract begin(): void;

  /** Takes one typed line, in any letter case. What is not understood, or not legal, gets its reason and costs nothing. */
  hear(line: string): Request | undefined {
    this.startFollowing();
    const { word, rest } = splitCommand(line);
    try {
      if (word === 'quit' || word === 'exit' || word === 'q') return { type: 'quit' };
      if (word === 'save') return { type: 'save', file: fileName(rest) };
      if (word === 'help' || word === '?') this.tell(this.help());
      else if (word === 'hint') this.tell([hintText(this.hint())]);
      else if (word !== '') this.obeyAsOneMove(line.trim());
    } catch (error) {
      if (!(error instanceof SimsError) || error.code === 'WRITE_FAILED') throw error;
      this.tell([error.message], 'refusal');
    }
    return undefined;
  }

  protected abstract help(): string[];
  protected abstract hint(): Hint;

  /** Carries out one of the game's own commands, as it was typed, or throws a `SimsError` with the reason. */
  protected abstract obey(line: string): void;

  /** Adds the listeners that tell the game's turns. Call `startFollowing` from `begin`, and this is called only once. */
  protected follow(): void {}

  protected startFollowing(): void {
    if (this.isFollowing) return;
    this.isFollowing = true;
    this.follow();
  }

  /** Takes back the last move, however many actions it was. */
  protected undoMove(): void {
    for (let left = this.game.lastMove?.count ?? 1; left > 0; left--) this.game.undo();
  }

  protected tell(lines: readonly string[], tone: Tone = 'plain'): void {
    for (const line of lines) this.say(line, tone);
  }

  private obeyAsOneMove(command: string): void {
    const { game } = this;
    const at = lengthOf(game);
    try {
      this.obey(command);
    } finally {
      const count = lengthOf(game) - at;
      if (count > 1 && game.lastMove?.at !== at) game.markMove({ at, count, command });
    }
  }
}

/** Of its history, without listing it. */
function lengthOf({ lastMove }: Simulation): number {
  return lastMove ? lastMove.at + lastMove.count : 0;
}

/** A game's answer to `hint`. */
export interface Hint {
  /** None when there is nothing to be done. */
  readonly action?: Action;
  readonly reason: string;
}

/** A typed line's first word, in lower case, and the rest as it was typed. */
export function splitCommand(line: string): { word: string; rest: string } {
  const [, first = '', rest = ''] = /^(\S*)\s*(.*)$/s.exec(line.trim()) ?? [];
  return { word: first.toLowerCase(), rest };
}

/** The error for a word that is none of a game's `commands`, nor one that every game has. */
export function unknownCommand(word: string, commands: readonly string[]): SimsError {
  const advice = suggestName(word, [...commands, ...SHARED_COMMANDS]);
  return new SimsError('UNKNOWN_COMMAND', `There is no command ${quote(word)}. ${advice}`);
}

/** What the model's `search` policy would do now. It leaves the game and its dice as they are. */
export function searchHint(game: Pick<Simulation, 'fork'>): Hint {
  const [action] = game.fork().follow('search', { maxSteps: 1 });
  return action === undefined
    ? { reason: 'The game is over.' }
    : { action, reason: 'It did best in imagined games from here.' };
}

/** A hint in a sentence or two. */
export function hintText({ action, reason }: Hint): string {
  return action === undefined ? reason : `Try "${action}". ${reason}`;
}

function fileName(text: string): string {
  const name = text.replace(/^(["'])(.*)\1$/s, '$2');
  if (name === '') throw new SimsError('UNKNOWN_COMMAND', 'Save to which file? For example: save game.json');
  return name;
}
