import type { VNode } from 'preact';

/** What a screen reader says. `turn` makes it say the same words again. Playback is too quick to be read out. */
export function Announcer({
  turn,
  lines,
  isMuted = false,
}: {
  readonly turn: number;
  readonly lines: readonly string[];
  readonly isMuted?: boolean;
}): VNode {
  return (
    <div class="unseen" role="status">
      {!isMuted && <p key={turn}>{lines.join(' ')}</p>}
    </div>
  );
}
