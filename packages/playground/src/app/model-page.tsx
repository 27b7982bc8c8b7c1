import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { AfterClosing } from '../components/closing';
import { Drawing } from '../drawing/drawing';
import { useDrawing } from '../drawing/use-drawing';
import { faultText } from '../fault-text';
import { SetupForm } from '../form/setup-form';
import { useForm } from '../form/use-form';
import { useChanges } from '../hooks/use-changes';
import type { Navigation, OpenRun } from '../navigation/navigation';
import type { Session } from '../session';
import { LevelChoice } from './level-choice';
import { NextGame } from './next-game';
import { Sharing } from './sharing';

interface Props {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}

/** What every model's page has, around its own stage. */
export function ModelPage({ run, navigation }: Props): VNode {
  const { page, session, number, previous, origin } = run;
  const heading = useRef<HTMLHeadingElement>(null);
  const form = useForm(run);
  const start = async (seed: string | undefined, params: unknown): Promise<boolean> =>
    params !== undefined && (await navigation.start(page, { seed, params, actions: [] })) === 'opened';
  const drawing = useDrawing(form, (params) => start(session.seed, params));
  const toTop = (): void => heading.current?.focus();

  useLayoutEffect(() => {
    if (origin !== undefined) toTop();
  }, [number]);

  return (
    <>
      <div class="page-head">
        <div class="title">
          <h1 ref={heading} tabIndex={-1}>
            {page.title}
          </h1>
          <p class="quiet">
            Seed <b class="seed">{session.seed}</b>
          </p>
        </div>
        <Levels key={number} run={run} navigation={navigation} />
        <div class="row">
          <Button onPress={() => start(session.seed, session.params)}>Restart</Button>
          <Button onPress={() => start(undefined, form.settle())}>New seed</Button>
          {previous && <Button onPress={() => navigation.resume(previous)}>Previous game</Button>}
        </div>
      </div>
      <p class="origin" role="status">
        {origin}
      </p>
      <AfterClosing.Provider value={() => <NextGame run={run} navigation={navigation} />}>
        <Drawing.Provider value={drawing}>
          <Stage key={number} session={session} />
        </Drawing.Provider>
      </AfterClosing.Provider>
      <div class="workbench">
        <SetupForm
          key={page.model.id}
          model={page.model}
          form={form}
          onSubmit={() =>
            void start(form.seed || undefined, form.settle()).then((isOpen) => isOpen && toTop())
          }
        />
        <Sharing run={run} onFile={(file) => void navigation.openFile(file)} />
      </div>
    </>
  );
}

/** A win may change a best result. */
function Levels({ run, navigation }: Props): VNode {
  useChanges(run.session);
  return <LevelChoice model={run.page.model} bests={navigation.bests} run={run} />;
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
