import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { AfterClosing } from '../components/closing';
import { Drawing } from '../drawing/drawing';
import { useDrawing } from '../drawing/use-drawing';
import { errorText } from '../error-text';
import { SetupForm } from '../form/setup-form';
import { useForm } from '../form/use-form';
import { useChanges } from '../hooks/use-changes';
import type { HistoryMethod } from '../navigation/address-bar';
import type { Navigation, OpenRun, Outcome } from '../navigation/navigation';
import type { Presenter } from '../session/presenter';
import { useRunMany } from '../what-if/use-run-many';
import { LevelChoice } from './level-choice';
import { NextGame } from './next-game';
import { Sharing } from './sharing';
import { SideChoice } from './side-choice';

interface Props {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}

/** What every model's page has, around its own stage. */
export function ModelPage({ run, navigation }: Props): VNode {
  const { page, presenter, key, previous, origin } = run;
  const { start } = presenter;
  const heading = useRef<HTMLHeadingElement>(null);
  const toTop = (): void => heading.current?.focus();

  const startRun = (seed: string | undefined, params: unknown, method?: HistoryMethod): Promise<Outcome> =>
    navigation.start(page, { seed, params, actions: [] }, method);
  const form = useForm(run, startRun);
  const startWithForm = async (seed: string | undefined): Promise<Outcome> => {
    const params = form.validate();
    return params === undefined ? 'failed' : startRun(seed, params);
  };
  const submit = async (): Promise<void> => {
    const outcome = await startWithForm(form.seed || undefined);
    if (outcome === 'opened') toTop();
  };
  const drawing = useDrawing(form);
  const runMany = useRunMany(run, form);

  useLayoutEffect(() => {
    if (origin !== undefined) toTop();
  }, [key]);

  return (
    <>
      <div class="page-head">
        <div class="title">
          <h1 ref={heading} tabIndex={-1}>
            {page.title}
          </h1>
          <p class="quiet">
            Seed <b class="seed">{start.seed}</b>
          </p>
        </div>
        <LevelChoice page={page} bests={navigation.bests} run={run} />
        <div class="row">
          <Button onPress={() => startRun(start.seed, start.params)}>Restart</Button>
          <Button onPress={() => startWithForm(undefined)}>New seed</Button>
          <Button onPress={runMany.start}>Run many</Button>
          {previous && <Button onPress={() => navigation.resume(previous)}>Previous game</Button>}
        </div>
      </div>
      <SideChoice run={run} navigation={navigation} />
      <p class="origin" role="status">
        {origin}
      </p>
      <AfterClosing.Provider value={() => <NextGame run={run} navigation={navigation} />}>
        <Drawing.Provider value={drawing}>
          <Stage key={key} presenter={presenter} />
        </Drawing.Provider>
      </AfterClosing.Provider>
      <div class="workbench">
        <SetupForm key={page.model.id} form={form} onSubmit={() => void submit()} />
        <Sharing run={run} onFile={(file) => void navigation.openFile(file)} />
      </div>
      {runMany.panel}
    </>
  );
}

/** If a model cannot be drawn, its form and its save are still there. */
function Stage({ presenter }: { readonly presenter: Presenter }): VNode {
  useChanges(presenter);
  const failure: unknown = useErrorBoundary()[0];
  if (!failure) return presenter.renderStage();
  return (
    <p class="notice problem" role="alert">
      This position cannot be shown. {errorText(failure)}
    </p>
  );
}
