import type { TimestepRules } from './params';
import type { WallView } from './view';

/** What a human can find. */
export type ItemKind = 'food' | 'water' | 'medkit';

/** Agents are named by their ids. `amount` is health. `Cause` is a mod's own causes of death. */
export type Happening<Cause extends string = string> =
  | { readonly type: 'helped'; readonly first: number; readonly second: number; readonly amount: number }
  | { readonly type: 'robbed'; readonly thief: number; readonly victim: number; readonly amount: number }
  | { readonly type: 'bitten'; readonly zombie: number; readonly human: number }
  | { readonly type: 'resisted'; readonly zombie: number; readonly human: number }
  | { readonly type: 'struck'; readonly human: number; readonly zombie: number }
  | { readonly type: 'brawled'; readonly first: number; readonly second: number; readonly amount: number }
  | {
      readonly type: 'supplied';
      readonly human: number;
      readonly item: ItemKind;
      readonly amount: number;
      readonly consumed: boolean;
    }
  | {
      readonly type: 'humanDied';
      readonly human: number;
      readonly cause: 'exhaustion' | 'age' | 'theft' | Cause;
      readonly age: number;
    }
  | { readonly type: 'zombieDied'; readonly zombie: number; readonly cause: 'slain' | 'bites' | Cause }
  | {
      readonly type: 'turned';
      readonly human: number;
      /** The one whose bite it was. It is `null` only where a mod turns a human without a bite. */
      readonly zombie: number | null;
      readonly health: number;
    };

/** A beginning comes first in its timestep, and an end comes last in it. */
export type Milestone = { readonly timestep: number } & (
  | ({ readonly type: 'wallRose' } & WallView)
  | ({ readonly type: 'wallFell' } & WallView)
  | { readonly type: 'interventionBegan'; readonly name: string; readonly set: Partial<TimestepRules> }
  | { readonly type: 'interventionEnded'; readonly name: string }
);

/** In a happening, `x` and `y` are the cell of the agent that the event names first. */
export type ZombieEvent<Cause extends string = never> =
  | { readonly type: 'timestepStarted'; readonly timestep: number }
  | Milestone
  | (Happening<Cause> & { readonly timestep: number; readonly x: number; readonly y: number })
  | {
      readonly type: 'timestepEnded';
      readonly timestep: number;
      readonly humans: number;
      readonly zombies: number;
    };
