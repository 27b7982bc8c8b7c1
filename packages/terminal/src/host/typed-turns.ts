import type { Dialogue, Say, Simulation } from '@sims/core';
import { hasHints, messageOf, printable } from '@sims/core/internal';
import { stderr, stdout } from '../io';
import type { LineReader } from '../read-lines';
import { colors } from './colors';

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

/** Carries out a typed line each time that it is asked, until the game ends, `quit` or the end of the input. */
export async function* typedTurns(
  run: Simulation,
  dialogue: Dialogue,
  input: LineReader,
  say: Say,
  saveTo: (path: string) => Promise<void>,
): AsyncGenerator<void> {
  const orHint = hasHints(run.model) ? ', or hint for a move' : '';
  if (input.isTerminal && !run.done) say(`Type help for the commands${orHint}.`, 'plain');
  while (!run.done || (await undoesDefeat(run, dialogue, input))) {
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
