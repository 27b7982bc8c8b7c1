import type { Metrics, Simulation } from './contract';
import type { Dialogue, DialogueOptions, Hint, Say } from './dialogue';
import type { TypedEvent } from './observable';
import type { Scene } from './scene';

/** How a piece of text stands out. A host without colours leaves it as it is. */
export type Ink = 'bold' | 'dim' | 'red' | 'green' | 'yellow' | 'blue' | 'magenta' | 'cyan';

/** What a host has for a position's text. */
export interface TextRoom {
  /** The most characters across. */
  readonly columns: number;
  /** The most lines. */
  readonly rows: number;
  readonly paint: (text: string, ink: Ink) => string;
}

/** How the sentence of an event is set. */
export interface LineStyle {
  /** In spaces. Default 0. */
  readonly indent?: number;
  readonly ink?: Ink | undefined;
  /** Whether an empty line comes before it. */
  readonly gap?: boolean;
}

/** A paragraph of a story, and how it is set. */
export interface Passage extends LineStyle {
  readonly text: string;
}

/** Tells a run in its own way. It hears every event in turn, and gives the passages that are now due. */
export interface Teller<Event> {
  hear(event: Event): readonly Passage[];
}

/** Something that is due at a step of a run, whatever the dice: a vaccine, say. */
export interface Moment {
  readonly step: number;
  readonly label: string;
}

/**
 * One agent's fields, by name. Kinds of agent may have different fields. A file's columns are those of the first
 * step that has agents, so give a field that only comes later as `null` until then.
 */
export type AgentRow = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** How a model shows itself to a host. Without a part, the host falls back on `actions`, `describe` and `metrics`. */
export interface Show<
  Params = unknown,
  View = unknown,
  Event extends TypedEvent = TypedEvent,
  Results = Metrics,
> {
  /** Default: its id. */
  readonly title?: string;
  /** The position, as lines. */
  text?(view: View, room: TextRoom): string[];
  /** The position, as a picture. */
  scene?(view: View, seed: string): Scene;
  /**
   * A row for each agent, which `--agents` writes at each step. In a page, a click on the scene shows the rows
   * whose `x` and `y` are there. Give each an `id` of its own, and the page follows it as it moves.
   */
  agents?(view: View): Iterable<AgentRow>;
  /** The lines that open a run. */
  introduction?(run: Simulation<Params, View, Event, Results>): string[];
  /** The lines that close a run. Default: its metrics. */
  summary?(run: Simulation<Params, View, Event, Results>): string[];
  /** For a run that is watched. `before` is the event that was told last. */
  style?(event: Event, before: Event | undefined): LineStyle;
  /** For a run that is watched: a short telling from its position on, in place of a line for each event. */
  highlights?(run: Simulation<Params, View, Event, Results>): Teller<Event>;
  /** Default: the choice of its `search` policy, if it has a `score`. */
  hint?(run: Simulation<Params, View, Event, Results>): Hint;
  /** A game's own commands and screens, in place of `text`, `introduction`, `hint` and a list of its actions. */
  dialogue?(run: Simulation<Params, View, Event, Results>, say: Say, options?: DialogueOptions): Dialogue;
  /** Whether a new game is fit to be dealt. A host asks when it chooses the seed for a preset. */
  isFair?(run: Simulation<Params, View, Event, Results>): boolean;
  /** Whether a run has ended in defeat. A host then offers undo, if the model allows it. */
  isLost?(run: Simulation<Params, View, Event, Results>): boolean;
  /** One row of the run's time series. */
  series?(metrics: Results): Readonly<Record<string, number>>;
  /** The charts that a page draws as a run goes, each a title and its columns of `series`. Default: one for each column. */
  readonly charts?: Readonly<Record<string, readonly string[]>>;
  /** What to mark on a chart over time. */
  moments?(params: Params): Moment[];
  /** The most steps that a run can take, where that is known. */
  mostSteps?(params: Params): number;
  /** Whether one step could take so long that Ctrl-C must not wait for it. */
  isHeavy?(params: Params): boolean;
  /** A text parameter that a person is asked for before a new game. */
  readonly naming?: { readonly param: string; readonly question: string };
  /** The parameters that positional arguments set, in order. */
  readonly positionals?: readonly string[];
  /** What a step is called, in the names of frames. Default `step`. */
  readonly stepName?: string;
  /** Milliseconds between steps that nobody types. Default 200. */
  readonly pace?: number;
}
