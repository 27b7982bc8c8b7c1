import { maze, MazeDialogue, summary, type MazeSimulation } from '@sims/rpsls-maze';
import type { Presenter } from '../run/presenter';

export const mazePresenter: Presenter<MazeSimulation> = {
  model: maze,
  title: "The physicists' maze",
  delay: 400,
  dialogue: (game, say) => new MazeDialogue(game, say),
  summary,
};
