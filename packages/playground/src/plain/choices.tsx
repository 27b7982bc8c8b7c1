import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { useAttempt } from '../hooks/use-attempt';
import type { Frame } from './frame';
import type { PlainProps } from './props';

const MOST_BUTTONS = 200;

interface Props {
  readonly frame: Frame;
  readonly send: PlainProps['send'];
}

/** A button for each action, and a line for what no list holds, such as `bet 7`. */
export function Choices({ frame, send }: Props): VNode {
  const { mover, isOpponents } = frame.turn;
  // The buttons stay while a policy moves, so that the page does not jump and the keyboard keeps its place.
  const offered = useRef(frame.actions);
  if (!isOpponents) offered.current = frame.actions;
  const actions = offered.current;
  const ownHeading = mover === undefined ? 'Your move' : `Your move, ${mover}`;
  const [line, setLine] = useState('');
  const attempt = useAttempt();
  const submit = (event: Event): void => {
    event.preventDefault();
    if (isOpponents) return;
    setLine('');
    void attempt(() => send((backend) => backend.command(line)));
  };
  return (
    <section class="card" aria-labelledby="choices">
      <h2 id="choices">{isOpponents ? `${mover!} is to move` : ownHeading}</h2>
      <div class="row">
        {actions.slice(0, MOST_BUTTONS).map((action) => (
          <Button
            key={action}
            isDisabled={isOpponents}
            onPress={() => send((backend) => backend.move(action))}
          >
            {action}
          </Button>
        ))}
        {actions.length > MOST_BUTTONS && (
          <small>and {countOf(actions.length - MOST_BUTTONS, 'other')}</small>
        )}
      </div>
      <form class="row" onSubmit={submit}>
        <label class="quiet">
          Or type a command
          <input
            value={line}
            placeholder="help"
            autoComplete="off"
            onInput={(event) => setLine(event.currentTarget.value)}
          />
        </label>
      </form>
    </section>
  );
}
