import type { VNode } from 'preact';

/** Decoration: the text beside it says the same. */
export function Emoji({ children }: { readonly children: string }): VNode {
  return (
    <span class="emoji" aria-hidden="true">
      {children}
    </span>
  );
}
