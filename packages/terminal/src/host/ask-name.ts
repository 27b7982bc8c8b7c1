import type { Simulation } from '@sims/core';
import { messageOf, printable } from '@sims/core/internal';
import { stderr } from '../io';
import type { LineReader } from '../read-lines';

/** The same game, under the name that the first line gives, if the model asks for one. An empty line keeps the name. */
export async function askName(game: Simulation, input: LineReader): Promise<Simulation> {
  const { model, seed, params } = game;
  if (!model.show.naming) return game;
  const { param, question } = model.show.naming;
  const usual = model.params.list(params).find(({ name }) => name === param)?.value as string;
  for (;;) {
    const name = (await input.ask(printable(`${question} [${usual}] `)))?.trim();
    try {
      return name ? model.create({ seed, params: model.params.resolve(params, { [param]: name }) }) : game;
    } catch (error) {
      if (!input.isTerminal) throw error;
      stderr.line(printable(messageOf(error)));
    }
  }
}
