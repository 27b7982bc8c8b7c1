import { matchName, textTable } from '@sims/core/internal';
import { LineReader } from '../read-lines';
import { stdout } from '../io';
import { loadStockModel, type StockModels } from './stock-models';

const DEFAULTS = 'default';

/** Asks which model to run, and at which of its presets. Gives the command's words, or none if the person leaves. */
export async function chooseFromMenu(stock: StockModels): Promise<string[]> {
  const input = new LineReader(stdout);
  try {
    stdout.lines(['Sims. For seeds, pictures and parameters, see sims --help.']);
    const id = await choose(
      input,
      stock.map((entry) => [entry.id, entry.does]),
    );
    if (id === undefined) return [];
    const { presets } = await loadStockModel(stock.find((entry) => entry.id === id)!);
    const levels = Object.entries(presets).map(([name, { meaning }]) => [name, meaning] as const);
    if (levels.length === 0) return [id];
    const level = await choose(input, [...levels, [DEFAULTS, 'Every parameter at its default']]);
    if (level === undefined) return [];
    return level === DEFAULTS ? [id] : [id, '--preset', level];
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
