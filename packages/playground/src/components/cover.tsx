import type { VNode } from 'preact';
import { Button } from './button';

interface Props {
  readonly player: string;
  readonly onUncover: () => unknown;
}

/** Stands in for a position that only one of the people at the screen may see. */
export function Cover({ player, onUncover }: Props): VNode {
  return (
    <section class="card" aria-labelledby="cover">
      <h2 id="cover">Pass the screen to {player}</h2>
      <p class="quiet">The others should look away.</p>
      <Button kind="primary" onPress={onUncover}>
        Show what {player} sees
      </Button>
    </section>
  );
}
