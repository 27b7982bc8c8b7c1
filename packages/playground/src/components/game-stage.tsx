import type { ComponentChildren, VNode } from 'preact';
import { useFocusReturn } from '../hooks/use-focus-return';
import { useKeptFocus } from '../hooks/use-kept-focus';
import { useKeys, type KeyMap } from '../hooks/use-keys';
import { Scroller } from './scroller';
import { Stats } from './stats';

/** A line of news. Its type gives its colour. */
export interface Sentence {
  readonly type: string;
  readonly text: string;
}

interface Props {
  /** The class for its board's styles. */
  readonly kind: string;
  /** What the game is about. */
  readonly goal: readonly string[];
  readonly stats: Readonly<Record<string, number | string>>;
  /** Undo, Hint and the like. */
  readonly tools: ComponentChildren;
  /** The result of the last move. */
  readonly news: readonly Sentence[];
  /** The index of the sentence to read first, where the news is longer than its box. Default: the end is in view. */
  readonly readFrom?: number;
  /** A hint or a warning, which stands in for the news. */
  readonly advice?: string;
  readonly keyMap?: KeyMap;
  /** Two elements of the class `column`. */
  readonly children: ComponentChildren;
}

/** The frame of a played game. Its dashboard stays in view and keeps its height, so the controls below never move. */
export function GameStage({
  kind,
  goal,
  stats,
  tools,
  news,
  readFrom,
  advice,
  keyMap,
  children,
}: Props): VNode {
  // The advice is the box's first child, even when it is empty.
  const firstOfNews = readFrom === undefined ? undefined : readFrom + 1;
  const stage = useKeys(keyMap);
  useKeptFocus(stage);
  useFocusReturn(stage, keyMap !== undefined);
  return (
    <div ref={stage} class={`stage game ${kind}`} tabIndex={-1}>
      {goal.length > 0 && <p class="goal">{goal.join(' ')}</p>}
      <div class="dashboard">
        <Stats of={stats} />
        <Scroller
          label="The last move"
          kind="news"
          follows={advice || news.map(({ text }) => text).join()}
          readFrom={advice ? 0 : firstOfNews}
        >
          <p class="advice" role="status">
            {advice}
          </p>
          {!advice && news.map(({ type, text }) => <span data-type={type}>{text} </span>)}
        </Scroller>
        <div class="row tools">{tools}</div>
      </div>
      <div class="columns">{children}</div>
    </div>
  );
}
