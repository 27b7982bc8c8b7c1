import { matchName, textTable } from '@sims/core/internal';
import { LineReader } from '../read-lines';
import { stdout } from '../io';
import { loadEntry, type Shelf } from './shelf';

const DEFAULTS = 'default';

/** Asks which model to run, and at which of its presets. Gives the command's words, or none if the person leaves. */
export async function chooseFromMenu(shelf: Shelf): Promise<string[]> {
  const input = new LineReader(stdout);
  try {
    stdout.lines(['Sims. For seeds, pictures and parameters, see sims --help.']);
    const id = await choose(
      input,
      shelf.map((entry) => [entry.id, entry.does]),
    );
    if (id === undefined) return [];
    const { presets } = await loadEntry(shelf.find((entry) => entry.id === id)!);
    const levels = Object.entries(presets).map(([name, { meaning }]) => [name, meaning] as const);
    if (levels.length === 0) return [id];
    const level = await choose(input, [...levels, [DEFAULTS, 'Every parameter at its default']]);
    return level === undefined ? [] : level === DEFAULTS ? [id] : [id, '--preset', level];
  } finally {
    input.close();
  }
}

/** Asks until it gets a name or its number. */
async function choose(
  input: LineReader,
  choices: readonly (readonly [name: string, meaning: string])[],
): Promise<string | undefined> {
  const names = choices.map(([name]) => name);
  stdout.lines([
    '',
    ...textTable(
      choices.map((choice, index) => [String(index + 1), ...choice]),
      'rll',
    ),
    '',
  ]);
  for (;;) {
    const answer = await input.ask(`Which one (1 to ${names.length}, or quit)? `);
    if (answer === undefined || /^\s*(q|quit|exit)\s*$/i.test(answer)) return undefined;
    const name = names[Number(answer) - 1] ?? matchName(answer, names);
    if (name) return name;
  }
}
