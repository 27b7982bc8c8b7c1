import { freshSeed } from '@sims/terminal/portable';
import type { VNode } from 'preact';
import { Button } from '../components/button';
import { SetupForm } from '../form/setup-form';
import type { Navigation, OpenRun } from '../navigation/navigation';
import { Sharing } from './sharing';
import './playground.css';

/** What every model's page has, around its own stage. */
export function Playground({
  run,
  navigation,
}: {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}): VNode {
  const { page, session, number } = run;
  const start = (seed: string, params: unknown): Promise<boolean> =>
    navigation.start(page, { seed, params, actions: [] });
  return (
    <>
      <div class="page-head">
        <div>
          <h1 tabIndex={-1}>{page.title}</h1>
          <p class="quiet">
            Seed <b class="seed">{session.seed}</b>
          </p>
        </div>
        <div class="row">
          <Button onPress={() => void start(session.seed, session.params)}>Restart</Button>
          <Button onPress={() => void start(freshSeed(), session.params)}>New seed</Button>
        </div>
      </div>
      <div key={number}>{page.stage(session)}</div>
      <div class="workbench">
        <SetupForm
          key={run.link}
          model={page.model}
          session={session}
          onStart={(seed, params) =>
            void start(seed, params).then((isOpen) => isOpen && document.querySelector('h1')?.focus())
          }
        />
        <Sharing run={run} onFile={(file) => void navigation.openFile(file)} />
      </div>
    </>
  );
}
