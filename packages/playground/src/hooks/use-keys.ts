import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { useAttempt } from './use-attempt';

/** Gives what a key does, or nothing for a key that is left to the browser. */
export type KeyMap = (event: KeyboardEvent) => (() => unknown) | undefined;

/** Where keys already mean something. */
const TAKEN = 'input, select, textarea, .workbench';

/**
 * A game's keys, for the stage that is given the ref. They work wherever the focus is in the playground, and with
 * no focus at all if the page is the playground's. A key that is held down counts once.
 */
export function useKeys(handlerFor: KeyMap | undefined): RefObject<HTMLDivElement | null> {
  const stage = useRef<HTMLDivElement>(null);
  const attempt = useAttempt();
  const latest = useRef(handlerFor);
  latest.current = handlerFor;

  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent): void => {
      const [target] = event.composedPath();
      if (!stage.current || !(target instanceof Element) || !isMeantFor(stage.current, target, event)) return;
      const handler = latest.current?.(event);
      // Enter would press the button that has the focus again and again.
      if (handler || (event.repeat && event.key === 'Enter')) event.preventDefault();
      if (handler && !event.repeat) void attempt(handler);
    };
    document.addEventListener('keydown', listen);
    return () => document.removeEventListener('keydown', listen);
  }, []);
  return stage;
}

function isMeantFor(stage: Element, target: Element, event: KeyboardEvent): boolean {
  if (event.altKey || event.ctrlKey || event.metaKey || target.closest(TAKEN)) return false;
  if (event.key.startsWith('Arrow') && target.closest('.scroller')) return false;
  const isOurs =
    target === document.body ? stage.getRootNode() === document : stage.closest('.sims')!.contains(target);
  const { top, bottom } = stage.getBoundingClientRect();
  return isOurs && bottom > 0 && top < innerHeight;
}
