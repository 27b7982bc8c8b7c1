import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly kind: string;
  /** Whenever it changes, the end comes into view. */
  readonly follows?: unknown;
  readonly children: ComponentChildren;
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, kind, follows, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (follows !== undefined) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [follows]);
  return (
    <div ref={box} class={`scroller ${kind}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
