// Each stock board by its family, for `sims web`, whose sites carry only those that they need. It may change in any release.
export { adventureBoard as rpg } from './boards/adventure/adventure-board';
export { halloweenBoard as halloween } from './boards/halloween/halloween-board';
export { mazeBoard as maze } from './boards/maze/maze-board';
export { outbreakBoard as zombie } from './boards/outbreak/outbreak-board';
export { questBoard as quest } from './boards/quest/quest-board';
