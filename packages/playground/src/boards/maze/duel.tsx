import { formatNumber, type EventOfType } from '@sims/core/internal';
import type { Gesture, MazeEvent, MazeView } from '@sims/rpsls-maze';
import type { VNode } from 'preact';
import { Emoji } from '../../components/emoji';
import { Meter } from '../../components/meter';
import { GESTURE_LOOKS } from './looks';
import type { MazeProps } from './props';

/** The duel under way, or the one that has just ended: both healths, the last throws and the physicist's habits. */
export function Duel({ view, turns }: { readonly view: MazeView } & Pick<MazeProps, 'turns'>): VNode {
  const { hero, duel } = view;
  const round = find(turns.at(-1), 'roundPlayed');
  if (!duel && !round)
    return (
      <div class="duel">
        <h2>Which way, {hero.name}?</h2>
      </div>
    );
  const start = find(
    turns.findLast((events) => find(events, 'duelStarted')),
    'duelStarted',
  )!;
  const end = find(turns.at(-1), 'vaporized');
  return (
    <div class="duel">
      <Meter label={hero.name} value={hero.health} most={start.heroHealth} />
      <div key={turns.length} class="throws" data-outcome={round?.outcome}>
        <Emoji>{round ? GESTURE_LOOKS[round.heroGesture].emoji : ''}</Emoji>
        <small>{round?.outcome ?? 'against'}</small>
        <Emoji>{round ? GESTURE_LOOKS[round.physicistGesture].emoji : ''}</Emoji>
      </div>
      <Meter
        label={start.physicist}
        value={(round ?? start).physicistHealth}
        most={start.physicistHealth}
        kind="foe"
      />
      {end && <p class="gain">Vaporized{end.gain > 0 && `: +${formatNumber(end.gain)} health`}</p>}
      {duel && (
        <p class="tells">
          <span class="unseen">{duel.name} throws</span>
          {Object.entries(GESTURE_LOOKS).map(([gesture, { emoji }]) => (
            <span key={gesture} class="habit" style={{ '--share': `${duel.chances[gesture as Gesture]}%` }}>
              <Emoji>{emoji}</Emoji>
              <span class="unseen">{gesture}</span> {duel.chances[gesture as Gesture]}%
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

function find<Type extends MazeEvent['type']>(
  events: readonly MazeEvent[] | undefined,
  type: Type,
): EventOfType<MazeEvent, Type> | undefined {
  return events?.find((event): event is EventOfType<MazeEvent, Type> => event.type === type);
}
