import { useLayoutEffect, useReducer } from 'preact/hooks';
import type { ChangeEmitter } from '../change-emitter';

/** Draws the component again whenever `source` changes. */
export function useChanges(source: Pick<ChangeEmitter, 'subscribe'>): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => redraw(undefined)), [source]);
}
