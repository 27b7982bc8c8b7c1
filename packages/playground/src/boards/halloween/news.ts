import { countOf } from '@sims/core/internal';
import { dangerText, homeText } from '@sims/halloween/internal';
import type { Sentence } from '../../components/game-stage';
import type { HalloweenTable } from './table';

const FIRST_WORDS =
  'Pick a home to walk there, and a candy to throw it. Green marks each monster that it turns, and » throws until the home is clear.';

/** The last turn of the last move, and what the player now faces, in a few lines. */
export function newsOf({ game, turns, lastMove }: HalloweenTable): Sentence[] {
  const events = turns.at(-1);
  if (!events) return [{ type: 'tip', text: FIRST_WORDS }];
  const turned = events.filter(({ type }) => type === 'monsterTurned');
  const told = events
    .filter((event) => event === turned[0] || !turned.includes(event))
    .map((event) => ({
      type: event.type,
      text:
        event === turned[0] && turned.length > 1
          ? `${turned.length} are people again!`
          : game.model.describe(event),
    }));
  const danger = dangerText(game.view());
  const warning = danger === undefined ? undefined : { type: 'danger', text: danger };
  if (events[0]?.type === 'moved')
    return [...told, warning ?? { type: 'home', text: homeText(game.view())[0]! }];
  const lead = lastMove > 1 ? [{ type: 'tip', text: `After ${countOf(lastMove - 1, 'throw')}:` }] : [];
  return [...lead, ...told, ...(warning ? [warning] : [])];
}
