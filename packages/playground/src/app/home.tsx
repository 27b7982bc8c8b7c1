import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { Button } from '../components/button';
import { pathOf } from '../navigation/link';
import type { Navigation } from '../navigation/navigation';
import type { Page } from '../page';
import { LevelChoice } from './level-choice';

export function Home({
  pages,
  navigation,
}: {
  readonly pages: readonly Page[];
  readonly navigation: Navigation;
}): VNode {
  return (
    <div class="home">
      <h1 tabIndex={-1}>Small worlds, grown from a seed</h1>
      <p class="lead">
        Play one, or watch it run. The same seed always gives the same run, so a link shows anyone just what
        you saw.
      </p>
      <div class="row unfinished">
        {pages.map(({ model, name, accent }) => {
          const game = navigation.games.of(model).find(({ count }) => count > 0);
          return (
            game?.isOver === false && (
              <span key={model.id} style={{ '--accent': accent }}>
                <Button kind="primary" onPress={() => navigation.resume(game)}>
                  Go on with {name}, after {countOf(game.count, 'action')}
                </Button>
              </span>
            )
          );
        })}
      </div>
      <ul class="gallery">
        {pages.map(({ model, name, title, line, picture, accent }) => (
          <li key={model.id} style={{ '--accent': accent }}>
            {picture ? (
              <img src={picture} alt="" width="480" height="240" />
            ) : (
              <div class="monogram" data-initial={Array.from(name)[0]} />
            )}
            <h2>
              <a href={pathOf(model)}>{title}</a>
            </h2>
            <p>{line}</p>
            <LevelChoice model={model} bests={navigation.bests} />
          </li>
        ))}
      </ul>
    </div>
  );
}
