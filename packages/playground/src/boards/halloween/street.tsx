import type { Action } from '@sims/core';
import { countOf } from '@sims/core/internal';
import type { HalloweenView } from '@sims/halloween';
import { homeAt, homeText, route, type HomeView } from '@sims/halloween/internal';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { healthChangeText, residentEmoji } from './looks';

/** Homes a side. A larger neighbourhood shows the part around the player. */
const WINDOW = 15;
const MOST_FACES = 10;

interface Props {
  readonly view: HalloweenView;
  /** What the keys do. */
  readonly keys: string;
  readonly move: (actions: readonly Action[]) => void;
}

export function Street({ view, move, keys }: Props): VNode {
  const street = useRef<HTMLDivElement>(null);
  const here = homeAt(view);
  const rows = around(here.row, view.rows);
  const columns = around(here.column, view.columns);

  useLayoutEffect(() => {
    const box = street.current!;
    const home = box.querySelector<HTMLElement>('[aria-current]')!;
    if (box.matches(':focus-within')) home.focus({ preventScroll: true });
    box.scrollTo(
      home.offsetLeft - (box.clientWidth - home.offsetWidth) / 2,
      home.offsetTop - (box.clientHeight - home.offsetHeight) / 2,
    );
  }, [here.row, here.column]);

  return (
    <section class="night" aria-label="The neighbourhood">
      <div
        ref={street}
        class="street"
        role="toolbar"
        aria-label="Homes"
        style={{ '--columns': String(columns.length) }}
      >
        {rows.flatMap((row) =>
          columns.map((column) => {
            const home = homeAt(view, { row, column });
            return (
              <button
                key={`${row},${column}`}
                type="button"
                class="home-tile"
                data-state={stateOf(home)}
                aria-current={home === here ? 'location' : undefined}
                tabIndex={home === here ? 0 : -1}
                onClick={() => view.outcome === 'playing' && move(route(here, home))}
              >
                <span class="unseen">
                  {homeText(view, home)[0]} {countOf(home.hostiles, 'monster')}.
                </span>
                <House view={view} home={home} />
              </button>
            );
          }),
        )}
      </div>
      <p>{keys}</p>
    </section>
  );
}

function House({ view, home }: { readonly view: HalloweenView; readonly home: HomeView }): VNode {
  const { row, column, residents, toll } = home;
  const faces = residents.slice(0, MOST_FACES).map(({ kind }) => residentEmoji(view, kind));
  return (
    <span class="house" aria-hidden="true">
      <span class="roof">
        {row},{column}
      </span>
      <span class="rooms emoji">
        {faces.map((face) => (
          <span>{face}</span>
        ))}
        {residents.length > MOST_FACES && <small>+{residents.length - MOST_FACES}</small>}
      </span>
      <span class="porch">{toll === 0 ? 'quiet' : `${healthChangeText(toll)} a turn`}</span>
    </span>
  );
}

function stateOf({ toll, hostiles }: HomeView): string {
  if (toll < 0) return 'haven';
  return hostiles > 0 ? 'haunted' : 'quiet';
}

function around(middle: number, total: number): number[] {
  const first = Math.max(1, Math.min(middle - Math.floor(WINDOW / 2), total - WINDOW + 1));
  return Array.from({ length: Math.min(WINDOW, total) }, (_, index) => first + index);
}
