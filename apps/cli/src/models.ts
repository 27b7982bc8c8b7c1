import type { StockModels } from '@sims/terminal/host';
import { oddsCommand } from './odds';
import { solveCommand } from './solve';

export const MODELS: StockModels = [
  {
    id: 'halloween',
    from: '@sims/halloween',
    does: 'save the neighbourhood from monsters',
    question: solveCommand,
  },
  {
    id: 'maze',
    from: '@sims/rpsls-maze',
    does: 'duel your way through a maze of physicists',
    question: oddsCommand,
  },
  { id: 'rpg', from: '@sims/rpg-party', does: "read a party's adventure" },
  { id: 'zombie', from: '@sims/zombie-sim', does: 'watch a zombie outbreak' },
  { id: 'quest', from: '@sims/rpg-party', does: 'command a party in its battles' },
];
