import type { SceneKey } from '@sims/plot/internal';
import type { VNode } from 'preact';

/** A scene's legend as text, which stays legible however small the map is. */
export function Legend({ keys }: { readonly keys: readonly SceneKey[] }): VNode {
  return <figcaption>{keys.map(keyOf)}</figcaption>;
}

function keyOf(key: SceneKey): VNode {
  if (key.kind === 'scale')
    return (
      <span>
        {key.label} <b>{key.min}</b>
        <i
          class="marker printed scale"
          style={{ backgroundImage: `linear-gradient(90deg, ${key.colors.join()})` }}
        />
        <b>{key.max}</b>
      </span>
    );
  return (
    <span>
      <i
        class={`marker printed ${key.kind === 'marker' ? key.shape : key.kind}`}
        style={{ backgroundColor: key.color }}
      />
      {key.label} {'count' in key && <b>{key.count}</b>}
    </span>
  );
}
