import type { VNode } from 'preact';

interface Props {
  readonly label: string;
  readonly value: number;
  readonly most: number;
  /** Default: the value. */
  readonly text?: string;
  readonly kind?: 'mana' | 'foe' | 'plain';
}

export function Meter({ label, value, most, text = amountText(Math.max(0, value)), kind }: Props): VNode {
  return (
    <div class="meter" data-kind={kind}>
      <span>{label}</span>
      <b>{text}</b>
      <i style={{ '--share': String(Math.min(1, Math.max(0, value / most))) }} />
    </div>
  );
}

const amountText = (amount: number): string => amount.toLocaleString('en-US', { maximumFractionDigits: 1 });
