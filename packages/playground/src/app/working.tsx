import type { VNode } from 'preact';
import { PATIENCE, type Effort } from '../effort';
import { useChanges } from '../hooks/use-changes';

export function Working({ effort }: { readonly effort: Effort }): VNode {
  useChanges(effort);
  return (
    <div class="working" role="status">
      {effort.isSlow && <p>Working…</p>}
      {effort.isHeld && !effort.isSlow && (
        <p class="held" aria-hidden style={{ '--patience': `${PATIENCE}ms` }}>
          Working…
        </p>
      )}
    </div>
  );
}
