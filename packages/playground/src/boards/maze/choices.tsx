import type { Action } from '@sims/core';
import { capitalize } from '@sims/core/internal';
import { beside, type Direction, type MazeView, type Odds } from '@sims/rpsls-maze';
import { chanceText } from '@sims/rpsls-maze/internal';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { GESTURE_LOOKS, LOOKS, WAY_LOOKS } from './looks';
import { occupantOf } from './occupant';

interface Props {
  readonly view: MazeView;
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
  readonly odds: Odds | undefined;
}

// Gestures and ways each keep their place, so that one tap too many at the end of a duel is not a move.

export function Gestures(props: Props): VNode {
  return (
    <div class="choices gestures">
      {Object.entries(GESTURE_LOOKS).map(([gesture, { beats }]) => (
        <Choice key={gesture} action={gesture} {...props}>
          <span class="unseen">beats {beats.join(' and ')}</span>
          <span aria-hidden="true">› {beats.map((loser) => LOOKS[loser]!.emoji)}</span>
        </Choice>
      ))}
    </div>
  );
}

export function Ways(props: Props): VNode {
  const { view } = props;
  return (
    <div class="choices ways" role="group" aria-label="The ways">
      {Object.keys(WAY_LOOKS).map((way) => (
        <Choice key={way} action={way} {...props}>
          {occupantOf(view, beside(view.hero.address, way as Direction)).name}
        </Choice>
      ))}
    </div>
  );
}

interface ChoiceProps extends Props {
  readonly action: Action;
  /** A note under its name. */
  readonly children: ComponentChildren;
}

function Choice({ action, actions, act, odds, children }: ChoiceProps): VNode {
  const picture = <Emoji>{LOOKS[action]!.emoji}</Emoji>;
  if (!actions.includes(action)) return <span class="no-choice">{picture}</span>;
  return (
    <Button kind={odds?.best === action ? 'choice hinted' : 'choice'} onPress={() => act(action)}>
      {picture}
      <b>{capitalize(action)}</b> <small>{children}</small>{' '}
      <small class="chance">
        {odds && chanceText(odds.actions[action]!)}
        {odds?.best === action && <span class="unseen">, best</span>}
      </small>
    </Button>
  );
}
