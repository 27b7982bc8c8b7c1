import { messageOf, printable, type Simulation } from '@sims/core';
import { maze, type MazeSimulation } from '@sims/rpsls-maze';
import { stderr, type LineReader } from '@sims/terminal';

/** The same game, for the hero whom the first line names. An empty line keeps the name that the hero has. */
export async function askName(game: Simulation, input: LineReader): Promise<Simulation> {
  const { seed, params, view } = game as MazeSimulation;
  for (;;) {
    const heroName = (await input.ask(`What is your hero's name? [${view().hero.name}] `))?.trim();
    try {
      return heroName ? maze.create({ seed, params: { ...params, heroName } }) : game;
    } catch (error) {
      if (!input.isTerminal) throw error;
      stderr.line(printable(messageOf(error)));
    }
  }
}
