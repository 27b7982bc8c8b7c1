import type { VNode } from 'preact';
import { pathOf } from '../navigation/link';
import type { Page } from '../page';
import icon from './icon.svg';

interface Props {
  readonly pages: readonly Page[];
  readonly current: Page | null | undefined;
}

export function Masthead({ pages, current }: Props): VNode {
  return (
    <header class="masthead">
      <a class="brand" href="#/">
        <img src={icon} alt="" width="26" height="26" />
        Sims
      </a>
      <nav aria-label="Simulations">
        {pages.map(({ model, name }) => (
          <a
            key={model.id}
            href={pathOf(model)}
            aria-current={model.id === current?.model.id ? 'page' : undefined}
          >
            {name}
          </a>
        ))}
      </nav>
    </header>
  );
}
