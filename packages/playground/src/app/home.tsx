import type { VNode } from 'preact';
import { pathOf } from '../navigation/link';
import type { Page } from '../page';

export function Home({ pages }: { readonly pages: readonly Page[] }): VNode {
  return (
    <div class="home">
      <h1 tabIndex={-1}>Small worlds, grown from a seed</h1>
      <p class="lead">
        Play one, or watch it run. The same seed always gives the same run, so a link shows anyone just what
        you saw.
      </p>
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
          </li>
        ))}
      </ul>
    </div>
  );
}
