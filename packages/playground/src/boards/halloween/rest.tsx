import type { HalloweenView } from '@sims/halloween';
import { homeAt } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useAttempt } from '../../hooks/use-attempt';
import type { Controls } from './use-controls';

const USUAL_TURNS = 10;
const MOST_TURNS = 1_000_000;

export function Rest({
  view,
  controls,
}: {
  readonly view: HalloweenView;
  readonly controls: Controls;
}): VNode {
  // A number that was typed is for that home.
  const [typed, setTyped] = useState<{ home: string; turns: string }>();
  const attempt = useAttempt();
  const home = `${view.player.home.row},${view.player.home.column}`;
  const turns = typed?.home === home ? typed.turns : String(turnsToHeal(view) ?? USUAL_TURNS);
  const isOver = view.outcome !== 'playing';
  const rest = (event: Event): void => {
    event.preventDefault();
    if (!isOver) void attempt(() => controls.rest(Number(turns)));
  };
  return (
    <form class="row rest" onSubmit={rest}>
      <button
        type="submit"
        class={controls.advice?.action?.startsWith('rest') ? 'hinted' : undefined}
        aria-disabled={isOver}
      >
        Rest here
      </button>
      <label>
        for
        <input
          type="number"
          min="1"
          max={MOST_TURNS}
          required
          value={turns}
          onInput={(event) => setTyped({ home, turns: event.currentTarget.value })}
        />
        {turns === '1' ? 'turn' : 'turns'}
      </label>
    </form>
  );
}

/** In a haven, up to the cap on health. Turns count against par, so none is wasted. */
function turnsToHeal(view: HalloweenView): number | undefined {
  const { toll } = homeAt(view);
  if (view.maxHealth === null || toll >= 0) return undefined;
  return Math.min(MOST_TURNS, Math.max(1, Math.ceil((view.player.health - view.maxHealth) / toll)));
}
