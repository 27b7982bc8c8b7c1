import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A heading that takes the focus when a change of `position` has removed the button that had it, so that keys go on working. */
export function useKeptFocus(position: unknown): RefObject<HTMLHeadingElement | null> {
  const heading = useRef<HTMLHeadingElement>(null);
  // Read while drawing, before the button goes.
  const hadFocus = heading.current?.closest('.stage')?.matches(':focus-within');
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) heading.current?.focus({ preventScroll: true });
  }, [position]);
  return heading;
}
