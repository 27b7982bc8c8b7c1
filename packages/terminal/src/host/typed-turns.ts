import type { Dialogue, Say, Simulation } from '@sims/core';
import { hasHints, messageOf, printable } from '@sims/core/internal';
import { stderr, stdout } from '../io';
import type { LineReader } from '../read-lines';
import { colors } from './colors';
import { requireTurnOf } from './policies';
import { SharedScreen } from './shared-screen';

const TONE_COLORS = { plain: undefined, good: 'green', bad: 'red', refusal: 'yellow' } as const;

export const sayAloud: Say = (line, tone) => {
  const color = TONE_COLORS[tone];
  stdout.paragraph(printable(line), color && colors()[color]);
};

/** For when standard output is taken. A person at a terminal still sees the game, and a script its mistakes. */
export function sayAside(input: LineReader): Say {
  return (line, tone) => {
    if (input.isTerminal || tone === 'refusal') stderr.line(printable(line));
  };
}

/** The people at the keyboard, and whom they play against. */
export interface Typists {
  readonly input: LineReader;
  /** The players whom they play. None, in a model without players. */
  readonly people: readonly string[];
  /** Takes the other players' turns, until it is a person's. */
  readonly bots: (() => Iterable<unknown>) | undefined;
}

/**
 * Carries out a typed line or a policy's action each time that it is asked, until the game ends, `quit` or the end
 * of the input.
 */
export async function* typedTurns(
  run: Simulation,
  speaker: Dialogue | SharedScreen,
  { input, people, bots }: Typists,
  say: Say,
  saveTo: (path: string) => Promise<void>,
): AsyncGenerator {
  const isShared = speaker instanceof SharedScreen;
  const orHint = hasHints(run.model) ? ', or hint for a move' : '';
  let needsTip = input.isTerminal && !run.done;
  for (;;) {
    if (bots) yield* bots();
    if (run.done && (isShared || !(await undoesDefeat(run, speaker, input)))) return;
    requireTurnOf(run, people);
    const dialogue = isShared ? await speaker.handOver() : speaker;
    if (!dialogue) return;
    if (needsTip) say(`Type help for the commands${orHint}.`, 'plain');
    needsTip = false;
    const prompt = printable(dialogue.prompt);
    say('', 'plain');
    const line = await input.ask(prompt);
    if (line === undefined) return;
    // Nobody saw a piped command being typed.
    if (!input.isTerminal) say(prompt + line, 'plain');
    const request = dialogue.hear(line);
    if (request?.type === 'quit') return;
    if (request) await save(request.file, saveTo, say);
    yield;
  }
}

/** Offers a person who has lost to take the last command back. Gives whether the game goes on. */
async function undoesDefeat(run: Simulation, dialogue: Dialogue, input: LineReader): Promise<boolean> {
  const { undoable, show } = run.model;
  if (!input.isTerminal || !undoable || run.history.length === 0 || !show.isLost?.(run)) return false;
  while (run.done) {
    const answer = await input.ask('Undo that and play on (yes or no)? ');
    if (answer === undefined || /^\s*(no?|q|quit|exit)\s*$/i.test(answer)) return false;
    if (/^\s*(y|yes|u|undo)\s*$/i.test(answer)) dialogue.hear('undo');
  }
  return true;
}

async function save(path: string, saveTo: (path: string) => Promise<void>, say: Say): Promise<void> {
  try {
    await saveTo(path);
    say(`Saved to ${path}. Go on from here with --load.`, 'plain');
  } catch (error) {
    say(`${messageOf(error)} The game goes on.`, 'refusal');
  }
}
