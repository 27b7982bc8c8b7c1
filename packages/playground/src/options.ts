import type { Board } from './board';

/** How a playground looks, and where it does its work. */
export interface PlaygroundOptions {
  /** Looks for some of the models, such as `stockBoards`. */
  readonly boards?: readonly Board[];
  /** Starts a worker that calls `serveModels` with the same models and boards. Without it, a long step or a solver holds up the page. */
  readonly worker?: () => Worker;
  /** The words that play a model in a terminal, by its id, to be shown with its seed and parameters. */
  readonly commands?: Readonly<Record<string, readonly string[]>>;
  /** Who plays at first in a model with players, by its id: `{ noughts: { o: 'search' } }`. Default: people. */
  readonly policies?: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Takes over the page's address, title and styles. Default false: all stays inside the element's shadow root. */
  readonly ownsPage?: boolean;
}
