import { useLayoutEffect, useReducer } from 'preact/hooks';

/** Draws the component again whenever `source` changes. */
export function useChanges(source: { readonly subscribe: (changed: () => void) => () => void }): void {
  const [, redraw] = useReducer<number, undefined>((count) => count + 1, 0);
  useLayoutEffect(() => source.subscribe(() => redraw(undefined)), [source]);
}
