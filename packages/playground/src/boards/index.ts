import type { Board } from '../board';
import { adventureBoard } from './adventure/adventure-board';
import { halloweenBoard } from './halloween/halloween-board';
import { mazeBoard } from './maze/maze-board';
import { outbreakBoard } from './outbreak/outbreak-board';
import { questBoard } from './quest/quest-board';

/** The looks of the stock models, which their mods get too. */
export const stockBoards: readonly Board[] = [
  halloweenBoard,
  mazeBoard,
  adventureBoard,
  questBoard,
  outbreakBoard,
];
