import type { ComponentChildren, VNode } from 'preact';
import { useAttempt } from '../hooks/use-attempt';

interface Props {
  readonly onPress: () => unknown;
  readonly kind?: string;
  /** By `aria-disabled`: the attribute `disabled` would drop the keyboard's focus. */
  readonly isDisabled?: boolean;
  readonly isOn?: boolean;
  readonly title?: string;
  readonly children: ComponentChildren;
}

export function Button({ onPress, kind, isDisabled = false, isOn, title, children }: Props): VNode {
  const attempt = useAttempt();
  return (
    <button
      type="button"
      class={kind}
      title={title}
      aria-disabled={isDisabled}
      aria-pressed={isOn}
      onClick={isDisabled ? undefined : () => void attempt(onPress)}
    >
      {children}
    </button>
  );
}
