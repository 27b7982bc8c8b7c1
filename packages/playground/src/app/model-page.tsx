import { freshSeed } from '@sims/files/portable';
import type { VNode } from 'preact';
import { useErrorBoundary, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { faultText } from '../fault-text';
import { SetupForm } from '../form/setup-form';
import { useChanges } from '../hooks/use-changes';
import type { Navigation, OpenRun } from '../navigation/navigation';
import type { Session } from '../session';
import { Sharing } from './sharing';

/** What every model's page has, around its own stage. */
export function ModelPage({
  run,
  navigation,
}: {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}): VNode {
  const { page, session, number } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  const start = async (seed: string, params: unknown): Promise<boolean> =>
    (await navigation.start(page, { seed, params, actions: [] })) === 'opened';
  return (
    <>
      <div class="page-head">
        <div>
          <h1 ref={heading} tabIndex={-1}>
            {page.title}
          </h1>
          <p class="quiet">
            Seed <b class="seed">{session.seed}</b>
          </p>
        </div>
        <div class="row">
          <Button onPress={() => start(session.seed, session.params)}>Restart</Button>
          <Button onPress={() => start(freshSeed(), session.params)}>New seed</Button>
        </div>
      </div>
      <Stage key={number} session={session} />
      <div class="workbench">
        <SetupForm
          key={run.link}
          model={page.model}
          session={session}
          onStart={(seed, params) =>
            void start(seed, params).then((isOpen) => isOpen && heading.current?.focus())
          }
        />
        <Sharing run={run} onFile={(file) => void navigation.openFile(file)} />
      </div>
    </>
  );
}

/** If a model cannot be drawn, its form and its save are still there. */
function Stage({ session }: { readonly session: Session }): VNode {
  useChanges(session);
  const failure: unknown = useErrorBoundary()[0];
  if (!failure) return session.stage();
  return (
    <p class="notice problem" role="alert">
      This position cannot be shown. {faultText(failure)}
    </p>
  );
}
