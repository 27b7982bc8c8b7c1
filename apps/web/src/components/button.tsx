import type { ComponentChildren, VNode } from 'preact';

interface Props {
  readonly onPress: () => void;
  readonly kind?: string;
  /** Not `disabled`, which would drop the keyboard's focus. */
  readonly isIdle?: boolean;
  readonly isOn?: boolean;
  readonly children: ComponentChildren;
}

export function Button({ onPress, kind, isIdle = false, isOn, children }: Props): VNode {
  return (
    <button
      type="button"
      class={kind}
      aria-disabled={isIdle}
      aria-pressed={isOn}
      onClick={isIdle ? undefined : onPress}
    >
      {children}
    </button>
  );
}
