import type { Direction } from './address';
import type { Round } from './entities/duel';
import type { Greeting } from './entities/physicist';

export interface Duelists {
  readonly hero: string;
  readonly physicist: string;
  readonly heroHealth: number;
  readonly physicistHealth: number;
}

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
  | ({ readonly type: 'duelStarted'; readonly greeting: Greeting } & Duelists)
  | ({ readonly type: 'roundPlayed' } & Round & Duelists)
  | ({ readonly type: 'vaporized'; readonly gain: number } & Duelists)
  | { readonly type: 'won'; readonly hero: string; readonly heroHealth: number }
  | { readonly type: 'lost'; readonly hero: string; readonly physicist: string };
