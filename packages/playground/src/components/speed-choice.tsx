import type { VNode } from 'preact';
import { SPEEDS, type Playback } from '../hooks/use-playback';

export function SpeedChoice({ playback }: { readonly playback: Playback }): VNode {
  return (
    <label class="speed">
      <span>Speed</span>
      <select
        value={String(playback.speed)}
        onInput={(event) => playback.setSpeed(Number(event.currentTarget.value))}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={String(speed)}>
            {speed === Infinity ? 'fastest' : `${speed}/s`}
          </option>
        ))}
      </select>
    </label>
  );
}
