import { matchName, textTable } from '@sims/core';
import { interruption, LineReader, stdout } from '..';
import type { Command } from 'commander';

/** Asks which of some commands to run, until it gets an answer. Nothing, if the person leaves. */
export async function chooseFromMenu(commands: readonly Command[]): Promise<string | undefined> {
  const names = commands.map((command) => command.name());
  const rows = commands.map((command, index) => [String(index + 1), command.name(), command.description()]);
  stdout.lines([
    'Sims',
    '',
    ...textTable(rows, 'rll'),
    '',
    'For seeds, pictures and parameters, see sims --help.',
  ]);
  const input = new LineReader(stdout, interruption());
  try {
    for (;;) {
      const answer = await input.ask(`Which one (1 to ${names.length}, or quit)? `);
      if (answer === undefined || /^\s*(q|quit|exit)\s*$/i.test(answer)) return undefined;
      const name = names[Number(answer) - 1] ?? matchName(answer, names);
      if (name) return name;
    }
  } finally {
    input.close();
  }
}
