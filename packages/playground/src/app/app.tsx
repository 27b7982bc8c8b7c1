import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { ProblemReporter } from '../hooks/use-attempt';
import { useChanges } from '../hooks/use-changes';
import { Settings } from '../hooks/use-setting';
import type { Navigation } from '../navigation/navigation';
import { BusyIndicator } from './busy-indicator';
import { Home } from './home';
import { KeepingNotices } from './keeping-notices';
import { Masthead } from './masthead';
import { ModelPage } from './model-page';
import { UnfinishedGames } from './unfinished-games';

interface Props {
  readonly navigation: Navigation;
  readonly ownsPage: boolean;
}

export function App({ navigation, ownsPage }: Props): VNode {
  useChanges(navigation);
  const { run, problem } = navigation.state;
  const { pages } = navigation;
  const page = run === null ? null : run?.page;
  // Of several versions of one model's rules, the first is on offer, and links and saves reach the others.
  const offered = pages.filter((one) => one === pages.find(({ model }) => model.id === one.model.id));
  const root = useRef<HTMLDivElement>(null);
  const lastPage = useRef(page);
  const settings = useMemo(() => new Map(pages.map((one) => [one, new Map<string, unknown>()])), [pages]);

  useEffect(() => {
    if (ownsPage) document.title = page ? `${page.title} · Sims` : 'Sims';
    // No page is loaded, so a screen reader hears of the new one only if the focus goes there.
    if (lastPage.current !== undefined) {
      root.current?.querySelector('h1')?.focus({ preventScroll: true });
      if (ownsPage) scrollTo(0, 0);
    }
    lastPage.current = page;
  }, [page]);

  const keepInside = (event: MouseEvent): void => {
    const link = (event.target as Element).closest('a[href^="#/"]')?.getAttribute('href');
    if (ownsPage || !link) return;
    event.preventDefault();
    void navigation.follow(link);
  };

  const Main = ownsPage ? 'main' : 'div';
  return (
    <div ref={root} class="sims" style={{ '--accent': page?.accent }} onClick={keepInside}>
      <div class="app">
        {offered.length > 1 && <Masthead pages={offered} current={page} />}
        <Main>
          <div class="notices">
            {problem && (
              <div class="notice problem">
                <p role="alert">{problem}</p>
                <button type="button" onClick={() => navigation.report(undefined)}>
                  Dismiss
                </button>
              </div>
            )}
            {run && <KeepingNotices keeper={run.keeper} navigation={navigation} />}
          </div>
          <ProblemReporter.Provider value={navigation.report}>
            {run === null && <Home pages={offered} navigation={navigation} />}
            {run && (
              <Settings.Provider value={settings.get(run.page)}>
                <ModelPage run={run} navigation={navigation} />
                <UnfinishedGames pages={[run.page]} navigation={navigation} />
              </Settings.Provider>
            )}
          </ProblemReporter.Provider>
          <BusyIndicator busy={navigation.busy} />
        </Main>
      </div>
    </div>
  );
}
