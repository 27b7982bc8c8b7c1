import type { VNode } from 'preact';
import { PAGES } from './pages';
import './styles/home.css';

export function Home(): VNode {
  return (
    <div class="home">
      <h1 tabIndex={-1}>Four small worlds, each grown from a seed</h1>
      <p class="lead">
        Play one, or watch it run. The same seed always gives the same run, so a link shows anyone just what
        you saw.
      </p>
      <ul class="gallery">
        {PAGES.map(({ model, title, line, picture }) => (
          <li key={model.id} data-page={model.id}>
            <img src={picture} alt="" width="480" height="240" />
            <h2>
              <a href={`#/${model.id}`}>{title}</a>
            </h2>
            <p>{line}</p>
          </li>
        ))}
      </ul>
    </div>
  );
}
