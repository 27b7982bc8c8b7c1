import type { VNode } from 'preact';
import { useAttempt } from '../hooks/use-attempt';
import type { Picked } from './agent-picker';
import type { Grid } from './frame';
import type { PlainProps } from './props';

/** In pixels: about half a fingertip. */
const REACH = 16;

const percent = (share: number): string => `${100 * share}%`;

interface Props extends Pick<PlainProps, 'send'> {
  readonly grid: Grid;
  readonly picked: Picked;
}

/** Lies over a map, takes a click on an agent, and draws a ring around it. */
export function AgentRings({ grid, picked, send }: Props): VNode {
  const attempt = useAttempt();
  const pick = (event: MouseEvent): void => {
    const { left, bottom, width, height } = (event.currentTarget as Element).getBoundingClientRect();
    const at = { x: (event.clientX - left) / width, y: (bottom - event.clientY) / height };
    const reach = { x: REACH / width, y: REACH / height };
    void attempt(() => send((backend) => backend.pick({ at, reach })));
  };
  return (
    <div
      class="rings"
      aria-hidden="true"
      style={Object.fromEntries(Object.entries(grid.box).map(([side, share]) => [side, percent(share)]))}
      onClick={pick}
    >
      {picked.agents.map(({ at }) => (
        <i style={{ left: percent(at.x), bottom: percent(at.y) }} />
      ))}
    </div>
  );
}

export function AgentFields({ picked: { agents, note } }: Pick<Props, 'picked'>): VNode {
  return (
    <div class="agent-fields" role="group" aria-label="The picked agents">
      {agents.map(({ fields }) => (
        <dl>
          {fields.map(([label, text]) => (
            <div>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      ))}
      {note && <small>{note}</small>}
    </div>
  );
}
