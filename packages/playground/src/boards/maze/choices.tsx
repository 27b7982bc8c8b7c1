import { capitalize, type Action } from '@sims/core';
import { beside, chanceText, type Direction, type MazeView, type Odds } from '@sims/rpsls-maze';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { useKeptFocus } from '../../hooks/use-kept-focus';
import { LOOKS } from './looks';
import { occupantOf } from './occupant';

interface Props {
  readonly view: MazeView;
  readonly actions: readonly Action[];
  readonly act: (action: Action) => void;
  readonly odds: Odds | undefined;
  readonly children: ComponentChildren;
}

export function Choices({ view, actions, act, odds, children }: Props): VNode {
  const { duel, hero, outcome } = view;
  const heading = useKeptFocus(view);

  return (
    <section class="card choices-card" aria-labelledby="choices">
      <h2 ref={heading} id="choices" tabIndex={-1}>
        {outcome !== 'playing'
          ? 'The game is over'
          : duel
            ? `Duel with ${duel.name}`
            : `Which way, ${hero.name}?`}
      </h2>
      {children}
      <div class="choices">
        {actions.map((action) => (
          <Button
            key={action}
            kind={odds?.best === action ? 'choice hinted' : 'choice'}
            onPress={() => act(action)}
          >
            <Emoji>{LOOKS[action]!.emoji}</Emoji>
            <b>{capitalize(action)}</b>{' '}
            {!duel && <small>{occupantOf(view, beside(hero.address, action as Direction)).name} </small>}
            {odds && (
              <small class="chance">
                {chanceText(odds.actions[action]!)}
                {odds.best === action && ', best'}
              </small>
            )}
          </Button>
        ))}
      </div>
      {outcome === 'playing' && (
        <p class="quiet">
          {odds && 'Each is your chance of reaching the centre, with best play after it. '}
          {duel ? 'The keys 1 to 5 throw too.' : 'The arrow keys move too.'}
        </p>
      )}
    </section>
  );
}
