import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { Button } from '../components/button';
import { useChanges } from '../hooks/use-changes';
import { pathOf } from '../navigation/link';
import type { Navigation } from '../navigation/navigation';
import type { Page } from '../page';
import type { BestResults } from '../storage/best-results';
import { LevelChoice } from './level-choice';
import { UnfinishedGames } from './unfinished-games';

export function Home({
  pages,
  navigation,
}: {
  readonly pages: readonly Page[];
  readonly navigation: Navigation;
}): VNode {
  useChanges(navigation.games);
  return (
    <div class="home">
      <h1 tabIndex={-1}>Small worlds, grown from a seed</h1>
      <p class="lead">
        Play one, or watch it run. The same seed always gives the same run, so a link shows anyone just what
        you saw.
      </p>
      <div class="row unfinished">
        {pages.map(({ model, name, accent }) => {
          const [game] = navigation.games.unfinished(model);
          return (
            game && (
              <span key={model.id} style={{ '--accent': accent }}>
                <Button kind="primary" onPress={() => navigation.resume(game)}>
                  Go on with {name}, after {countOf(game.count, 'action')}
                </Button>
              </span>
            )
          );
        })}
      </div>
      <UnfinishedGames pages={pages} navigation={navigation} />
      <ul class="gallery">
        {pages.map((page) => (
          <Card key={page.model.id} page={page} bests={navigation.bests} />
        ))}
      </ul>
    </div>
  );
}

function Card({ page, bests }: { readonly page: Page; readonly bests: BestResults }): VNode {
  const { model, name, title, line, picture, accent } = page;
  return (
    <li style={{ '--accent': accent }}>
      {picture ? (
        <img src={picture} alt="" width="480" height="240" />
      ) : (
        <div class="monogram" data-initial={Array.from(name)[0]} />
      )}
      <h2>
        <a href={pathOf(model)}>{title}</a>
      </h2>
      <p>{line}</p>
      <LevelChoice page={page} bests={bests} />
    </li>
  );
}
