import { useRef } from 'preact/hooks';

/** In pixels. A finger that has gone this far sideways is not scrolling the page. */
const SIDEWAYS = 8;

type Handlers = Record<
  'onPointerDown' | 'onPointerMove' | 'onPointerUp' | 'onPointerCancel',
  (event: PointerEvent) => void
> & {
  readonly onInput: (event: Event) => void;
};

/**
 * The handlers of a range input that stands at `position`. A browser moves one as soon as a finger lands on it, even
 * a finger that goes on to scroll the page. So `onSlide` waits until the finger goes sideways or lifts.
 */
export function useSlide(position: number, onSlide: (position: number) => void): Handlers {
  const touch = useRef<{ readonly startX: number; waiting?: number }>(undefined);
  const inputOf = (event: Event): HTMLInputElement => event.currentTarget as HTMLInputElement;
  const accept = (): void => {
    const waiting = touch.current?.waiting;
    touch.current = undefined;
    if (waiting !== undefined) onSlide(waiting);
  };
  return {
    onPointerDown({ pointerType, clientX }) {
      touch.current = pointerType === 'mouse' ? undefined : { startX: clientX };
    },
    onInput(event) {
      if (touch.current) touch.current.waiting = inputOf(event).valueAsNumber;
      else onSlide(inputOf(event).valueAsNumber);
    },
    onPointerMove({ clientX }) {
      if (touch.current && Math.abs(clientX - touch.current.startX) >= SIDEWAYS) accept();
    },
    onPointerUp: accept,
    onPointerCancel(event) {
      touch.current = undefined;
      inputOf(event).valueAsNumber = position;
    },
  };
}
