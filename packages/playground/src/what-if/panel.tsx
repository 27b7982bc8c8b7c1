import { formatNumber } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import { SharedLink, useSharedLink } from '../components/shared-link';
import { useChanges } from '../hooks/use-changes';
import { ChoiceFields } from './choice-fields';
import { questionOf, usualChoices } from './choices';
import { CommandList } from './command-list';
import { Comparison } from './comparison';
import { DrawnSections } from './drawn-sections';
import type { PanelProps } from './panel-props';
import { MOST_ANSWERS, REPLICATES } from './question';
import { linkToQuestions, parseQuestions } from './question-link';
import { ResultList } from './result-list';
import { SLOW_RUN_SECONDS } from './run-question';

const SLOW_RUN = `A run has taken over ${SLOW_RUN_SECONDS} seconds. The set-up is heavy, or the model never ends. You can wait, or stop and try a smaller one.`;

/** Run many, for one model. Its results outlast the runs that are opened above it. */
export function Panel({ run, form, request }: PanelProps): VNode {
  const { page, presenter } = run;
  const { model } = page;
  const [comparison] = useState(() => new Comparison(page));
  const [choices, setChoices] = useState(() => usualChoices(model));
  const heading = useRef<HTMLHeadingElement>(null);
  const fields = useRef<HTMLFormElement>(null);
  const room = useRef<HTMLDivElement>(null);
  const link = useSharedLink();
  useChanges(comparison);
  const { results, drawn, progress, isRunning, isBusy } = comparison;
  // Progress comes far more often than a new picture.
  const sections = useMemo(() => drawn && <DrawnSections model={model} drawn={drawn} />, [drawn]);
  const questions = results.map(({ question }) => question);

  const comeIntoView = (): void => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  };
  /** False if a field is wrong, which then has the focus. */
  const ask = (): boolean => {
    const params = form.validate();
    if (params === undefined || !fields.current!.reportValidity()) return false;
    comparison.ask(questionOf(model, form.seed || presenter.start.seed, params, choices));
    return true;
  };
  const askAsLinked = (many: string): void => {
    try {
      const linked = parseQuestions(many, model, presenter.start);
      const { policies, vary, maxSteps = choices.maxSteps } = linked.at(-1)!;
      setChoices({ policies: { ...choices.policies, ...policies }, vary, maxSteps });
      void comparison.askAll(linked);
    } catch (error) {
      comparison.fail(error);
    }
  };

  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => comparison.setWidth(room.current!.clientWidth));
    observer.observe(room.current!);
    return () => {
      observer.disconnect();
      comparison.close();
    };
  }, []);
  useLayoutEffect(() => {
    if (request.many !== undefined) askAsLinked(request.many);
    else if (!ask()) return;
    comeIntoView();
  }, [request]);
  useLayoutEffect(link.forget, [JSON.stringify(questions)]);

  const share = (): Promise<void> => link.share(linkToQuestions(model, questions), 'It opens these results.');
  const submit = (event: Event): void => {
    event.preventDefault();
    ask();
  };

  return (
    <section class="card what-if" aria-labelledby="what-if" data-busy={isBusy}>
      <h2 id="what-if" ref={heading} tabIndex={-1}>
        What if
      </h2>
      <p class="quiet">
        The set-up above, on {REPLICATES} seeds. To compare, keep a result, change the set-up and run again.
      </p>
      <form ref={fields} class="asking" onSubmit={submit}>
        <ChoiceFields model={model} params={presenter.start.params} choices={choices} onChange={setChoices} />
        <div class="row">
          <button class="primary">Run again</button>
          <Button isDisabled={!isRunning} onPress={() => comparison.stop()}>
            Stop
          </Button>
        </div>
      </form>
      <div class="row headway">
        <p role="status">{statusOf(comparison)}</p>
        {isRunning && (
          <progress aria-label="Runs done" value={progress?.done ?? 0} max={progress?.total ?? 1} />
        )}
        {progress && (
          <span class="quiet">
            {formatNumber(progress.done)} of {formatNumber(progress.total)}
          </span>
        )}
        {!isRunning && results.length > 0 && <Button onPress={share}>Share results</Button>}
      </div>
      <SharedLink label="Link to these results" link={link} />
      <p class="error" role="alert">
        {progress?.isSlow ? SLOW_RUN : comparison.problem}
      </p>
      <ResultList model={model} comparison={comparison} onRemoved={comeIntoView} />
      <div ref={room}>{sections}</div>
      {results.length > 0 && <CommandList page={page} comparison={comparison} />}
    </section>
  );
}

/** It changes seldom, since a screen reader tells each change. */
function statusOf({ isRunning, wasStopped, results, canKeep }: Comparison): string {
  if (isRunning) return 'Running…';
  const last = results.at(-1);
  if (last?.isKept === false && !canKeep)
    return `Done. There is room for ${MOST_ANSWERS}: remove one to keep this.`;
  if (wasStopped && last?.isKept !== true) return 'Stopped.';
  if (!last) return '';
  return last.isKept ? 'Kept. Change the set-up, and run again.' : 'Done.';
}
