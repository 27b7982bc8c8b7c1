import { countOf } from '@sims/core/internal';
import type { HalloweenEvent } from '@sims/halloween';
import { dangerText, homeText } from '@sims/halloween/internal';
import type { Sentence } from '../../components/game-stage';
import type { HalloweenProps } from './props';

const FIRST_WORDS =
  'Pick a home to walk there, and a candy to throw it. Green marks each monster that it turns, and » throws until the home is clear.';

/** The last turn of the last move, and what the player now faces, in a few lines. */
export function newsOf({ game, turns, lastMove }: HalloweenProps): Sentence[] {
  const events = turns.at(-1);
  if (!events) return [{ type: 'tip', text: FIRST_WORDS }];
  const told = sentencesOf(events, game);
  const danger = dangerText(game.view());
  const warnings = danger === undefined ? [] : [{ type: 'danger', text: danger }];
  if (events[0]?.type === 'moved') {
    const home = { type: 'home', text: homeText(game.view())[0]! };
    return [...told, warnings[0] ?? home];
  }
  const lead = lastMove > 1 ? [{ type: 'tip', text: `After ${countOf(lastMove - 1, 'throw')}:` }] : [];
  return [...lead, ...told, ...warnings];
}

/** Monsters that turn together share a sentence. */
function sentencesOf(events: readonly HalloweenEvent[], game: HalloweenProps['game']): Sentence[] {
  const turned = events.filter(({ type }) => type === 'monsterTurned');
  return events.flatMap((event) => {
    const { type } = event;
    if (type !== 'monsterTurned' || turned.length === 1) return { type, text: game.model.describe(event) };
    return event === turned[0] ? { type, text: `${turned.length} are people again!` } : [];
  });
}
