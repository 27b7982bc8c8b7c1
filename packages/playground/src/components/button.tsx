import type { ComponentChildren, VNode } from 'preact';
import { useAttempt } from '../hooks/use-attempt';

interface Props {
  readonly onPress: () => unknown;
  readonly kind?: string;
  /** Not `disabled`, which would drop the keyboard's focus. */
  readonly isIdle?: boolean;
  readonly isOn?: boolean;
  readonly title?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, kind, isIdle = false, isOn, title, children }: Props): VNode {
  const attempt = useAttempt();
  return (
    <button
      type="button"
      class={kind}
      title={title}
      aria-disabled={isIdle}
      aria-pressed={isOn}
      onClick={isIdle ? undefined : () => void attempt(onPress)}
    >
      {children}
    </button>
  );
}
