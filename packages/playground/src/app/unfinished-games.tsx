import { countOf, formatNumber } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { useChanges } from '../hooks/use-changes';
import { seedIn } from '../navigation/link';
import type { Navigation } from '../navigation/navigation';
import type { Page } from '../page';
import type { KeptGame } from '../storage/kept-game';

interface Props {
  readonly pages: readonly Page[];
  readonly navigation: Navigation;
}

/** Every game of these pages that can go on, apart from the one on show. */
export function UnfinishedGames({ pages, navigation }: Props): VNode | null {
  const { games, state } = navigation;
  useChanges(games);
  const list = useRef<HTMLDetailsElement>(null);
  const listed = pages
    .flatMap(({ model, name }) => games.unfinished(model).map((game) => ({ game, name })))
    .filter(({ game }) => game.id !== state.run?.keeper.game.id)
    .sort((one, other) => other.game.time - one.game.time);
  if (listed.length === 0) return null;

  const goOn = async (game: KeptGame): Promise<void> => {
    const root = list.current?.closest('.sims');
    if ((await navigation.resume(game)) === 'opened') root?.querySelector('h1')?.focus();
  };
  const discard = (game: KeptGame, title: string): void => {
    if (confirm(`Discard this game?\n${title}`)) games.discard(game);
  };
  return (
    <details ref={list} class="card unfinished-games">
      <summary>Unfinished games ({formatNumber(listed.length)})</summary>
      <ul>
        {listed.map(({ game, name }) => {
          const title = `${name}, seed ${seedIn(game.link)}, after ${countOf(game.count, 'action')}`;
          return (
            <li key={game.id}>
              <Button onPress={() => goOn(game)}>
                {title} <small>{timeText(game.movedAt)}</small>
              </Button>
              <Button title={title} onPress={() => discard(game, title)}>
                Discard
              </Button>
            </li>
          );
        })}
      </ul>
    </details>
  );
}

/** A game whose time is not known is kept as older than any other. */
function timeText(time: number): string {
  const date = new Date(time);
  if (date.getUTCFullYear() === new Date(0).getUTCFullYear()) return '';
  return date.toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
}
