import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/** Gives a stage the focus when a move has removed the button that had it, so that keys go on working. */
export function useKeptFocus(stage: RefObject<HTMLElement | null>): void {
  // Read while drawing, before the button goes.
  const hadFocus = stage.current?.matches(':focus-within');
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) stage.current?.focus({ preventScroll: true });
  });
}
