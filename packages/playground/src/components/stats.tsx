import { formatNumber } from '@sims/core/internal';
import type { VNode } from 'preact';

/** A few large figures, by their labels. */
export function Stats({ of }: { readonly of: Readonly<Record<string, number | string>> }): VNode {
  return (
    <dl class="stats">
      {Object.entries(of).map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{typeof value === 'number' ? formatNumber(value) : value}</dd>
        </div>
      ))}
    </dl>
  );
}
