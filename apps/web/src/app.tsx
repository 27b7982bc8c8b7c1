import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Home } from './home';
import { useChanges } from './hooks/use-changes';
import type { Navigation } from './navigation/navigation';
import { PAGES } from './pages';
import icon from './pictures/icon.svg';
import { Playground } from './playground/playground';

export function App({ navigation }: { readonly navigation: Navigation }): VNode {
  useChanges(navigation);
  const { run, isOpening, problem } = navigation.state;
  const page = run === null ? null : run?.page;
  const main = useRef<HTMLElement>(null);
  const lastPage = useRef(page);

  useEffect(() => {
    document.title = page ? `${page.title} · Sims` : 'Sims';
    // No page is loaded, so a screen reader hears of the new one only if the focus goes there.
    if (lastPage.current !== undefined) {
      main.current?.querySelector('h1')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    lastPage.current = page;
  }, [page]);

  return (
    <div class="app" data-page={page?.model.id}>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src={icon} alt="" width="26" height="26" />
          Sims
        </a>
        <nav aria-label="Simulations">
          {PAGES.map((one) => (
            <a key={one.name} href={`#/${one.model.id}`} aria-current={one === page ? 'page' : undefined}>
              {one.name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main}>
        <div class="notices">
          {problem && (
            <div class="notice problem">
              <p role="alert">{problem}</p>
              <button type="button" onClick={() => navigation.dismissProblem()}>
                Dismiss
              </button>
            </div>
          )}
          {isOpening && <p class="notice opening">Opening…</p>}
        </div>
        {run === null && <Home />}
        {run && <Playground run={run} navigation={navigation} />}
      </main>
    </div>
  );
}
