import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

interface Props {
  readonly label: string;
  readonly kind: string;
  /** Whenever it changes, the end comes into view. */
  readonly follows?: unknown;
  /** The index of a child that is to be read first: following stops short of hiding it. */
  readonly readFrom?: number;
  readonly children: ComponentChildren;
}

/** A box that scrolls, by keyboard too. */
export function Scroller({ label, kind, follows, readFrom, children }: Props): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (follows === undefined || !box.current) return;
    const first = readFrom === undefined ? undefined : box.current.children[readFrom];
    box.current.scrollTo(0, first instanceof HTMLElement ? first.offsetTop : box.current.scrollHeight);
  }, [follows]);
  return (
    <div ref={box} class={`scroller ${kind}`} role="group" aria-label={label} tabIndex={0}>
      {children}
    </div>
  );
}
