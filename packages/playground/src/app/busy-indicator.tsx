import type { VNode } from 'preact';
import { useChanges } from '../hooks/use-changes';
import { BUSY_DELAY_MS, type BusyState } from '../session/busy-state';

/** While a task holds the page no script can run, so its sign appears by a CSS animation. */
export function BusyIndicator({ busy }: { readonly busy: BusyState }): VNode {
  useChanges(busy);
  const isSlow = busy.has('slow');
  return (
    <div class="working" role="status">
      {isSlow && <p>Working…</p>}
      {!isSlow && busy.has('blocking') && (
        <p class="held" aria-hidden style={{ '--delay': `${BUSY_DELAY_MS}ms` }}>
          Working…
        </p>
      )}
    </div>
  );
}
