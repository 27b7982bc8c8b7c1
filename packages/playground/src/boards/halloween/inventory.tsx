import { countOf, type Action } from '@sims/core';
import type { HalloweenView } from '@sims/halloween';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../../components/button';
import { Emoji } from '../../components/emoji';
import { weaponEmoji } from './looks';

interface Props {
  readonly view: HalloweenView;
  readonly act: (action: Action) => void;
  readonly danger: string | undefined;
  readonly hinted: Action | undefined;
}

export function Inventory({ view, act, danger, hinted }: Props): VNode {
  const [turns, setTurns] = useState('10');
  const isOver = view.outcome !== 'playing';
  const rest = (event: Event): void => {
    event.preventDefault();
    if (!isOver) act(`rest ${Number(turns)}`);
  };
  return (
    <section class="card" aria-labelledby="inventory">
      <h2 id="inventory">Throw candy</h2>
      <div class="weapons">
        {view.player.slots.map((weapon, index) => (
          <Button
            key={index}
            kind={hinted === `attack ${index + 1}` ? 'weapon hinted' : 'weapon'}
            isIdle={isOver || !weapon}
            onPress={() => act(`attack ${index + 1}`)}
          >
            <Emoji>{weapon ? weaponEmoji(weapon.kind) : ''}</Emoji>
            <b>
              {index + 1}. {weapon?.kind ?? 'Empty'}
            </b>{' '}
            <small>
              {weapon &&
                `×${weapon.modifier.toFixed(2)}, ${weapon.usesLeft === null ? 'no end' : countOf(weapon.usesLeft, 'use')}`}
            </small>
          </Button>
        ))}
      </div>
      <form class="row rest" onSubmit={rest}>
        <button type="submit" aria-disabled={isOver}>
          Rest here
        </button>
        <label>
          for
          <input
            type="number"
            min="1"
            max="1000000"
            required
            value={turns}
            onInput={(event) => setTurns(event.currentTarget.value)}
          />
          turns
        </label>
      </form>
      {danger && <p class="danger">{danger}</p>}
    </section>
  );
}
