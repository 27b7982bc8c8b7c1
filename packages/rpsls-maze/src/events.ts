import type { Direction } from './address';
import type { Round } from './entities/duel';
import type { Greeting } from './entities/physicist';

/** The names and the health of both sides, as a duel's events give them. */
export interface DuelState {
  readonly hero: string;
  readonly physicist: string;
  readonly heroHealth: number;
  readonly physicistHealth: number;
}

/** All that can happen in a maze, told apart by `type`. */
export type MazeEvent =
  | {
      readonly type: 'moved';
      readonly hero: string;
      readonly direction: Direction;
      readonly row: number;
      readonly column: number;
      /** As it is written: `44`. */
      readonly address: string;
    }
  | ({ readonly type: 'duelStarted'; readonly greeting: Greeting } & DuelState)
  | ({ readonly type: 'roundPlayed' } & Round & DuelState)
  | ({ readonly type: 'vaporized'; readonly gain: number } & DuelState)
  | { readonly type: 'won'; readonly hero: string; readonly heroHealth: number }
  | { readonly type: 'lost'; readonly hero: string; readonly physicist: string };
