import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';

/**
 * A box that scrolls, a list and a field each keep the arrows for themselves. This hands the focus back to the stage
 * once the player has done with one, so that a game's keys go on working. Whoever came by Tab stays.
 */
export function useFocusReturn(stage: RefObject<HTMLElement | null>, hasKeys: boolean): void {
  useLayoutEffect(() => {
    const element = stage.current;
    if (!element || !hasKeys) return;
    const listening = new AbortController();
    const on = (type: string, listener: () => void): void =>
      element.addEventListener(type, listener, { signal: listening.signal });
    const returnFrom = (selector: string): void => {
      if (element.querySelector(`${selector}:focus`)) element.focus({ preventScroll: true });
    };
    let isPointing = false;
    on('pointerdown', () => {
      isPointing = true;
    });
    on('keydown', () => {
      isPointing = false;
    });
    on('click', () => returnFrom('.scroller'));
    on('change', () => isPointing && returnFrom('select'));
    on('submit', () => returnFrom('input'));
    return () => listening.abort();
  }, [hasKeys]);
}
