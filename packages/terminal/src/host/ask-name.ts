import type { Simulation } from '@sims/core';
import { messageOf, printable } from '@sims/core/internal';
import { stderr } from '../io';
import type { LineReader } from '../read-lines';

/** The same game, under the name that the first line gives, if the model asks for one. Nothing, if the line is empty. */
export async function askName(
  game: Simulation,
  input: LineReader,
): Promise<{ run: Simulation; name: string } | undefined> {
  const { model, seed, params } = game;
  if (!model.show.naming) return undefined;
  const { param, question } = model.show.naming;
  const usual = model.params.list(params).find(({ name }) => name === param)?.value as string;
  for (;;) {
    const name = (await input.ask(printable(`${question} [${usual}] `)))?.trim();
    if (!name) return undefined;
    try {
      return { run: model.create({ seed, params: model.params.resolve(params, { [param]: name }) }), name };
    } catch (error) {
      if (!input.isTerminal) throw error;
      stderr.line(printable(messageOf(error)));
    }
  }
}
