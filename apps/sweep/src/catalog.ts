import type { Catalog } from '@sims/experiment';

const from = (name: string, exportName: string): Catalog[string][number] => ({
  url: import.meta.resolve(name),
  exportName,
  alwaysRepeats: true,
});

/** Every rules version of the stock models, the newest first. */
export const catalog: Catalog = {
  halloween: [from('@sims/halloween', 'halloween')],
  maze: [from('@sims/rpsls-maze', 'maze')],
  rpg: [from('@sims/rpg-party', 'rpg')],
  quest: [from('@sims/rpg-party', 'quest')],
  zombie: [from('@sims/zombie-sim', 'zombie')],
};
