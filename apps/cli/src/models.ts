import type { Shelf } from '@sims/terminal/host';
import { oddsCommand } from './odds';
import { solveCommand } from './solve';

export const MODELS: Shelf = {
  halloween: {
    does: 'save the neighbourhood from monsters',
    load: async () => (await import('@sims/halloween')).halloween,
    question: solveCommand,
  },
  maze: {
    does: 'duel your way through a maze of physicists',
    load: async () => (await import('@sims/rpsls-maze')).maze,
    question: oddsCommand,
  },
  rpg: { does: "read a party's adventure", load: async () => (await import('@sims/rpg-party')).rpg },
  zombie: { does: 'watch a zombie outbreak', load: async () => (await import('@sims/zombie-sim')).zombie },
};
