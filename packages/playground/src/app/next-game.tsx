import type { VNode } from 'preact';
import { Button } from '../components/button';
import { levelsOf } from '../levels';
import type { Navigation, OpenRun } from '../navigation/navigation';
import { resultOf } from '../page';

/** What follows the ending of a game at a level: the result to beat, and another go. */
export function NextGame({
  run,
  navigation,
}: {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}): VNode | null {
  const { page, presenter, level } = run;
  if (level === undefined) return null;
  const best = navigation.bests.at(page.model, level);
  const result = resultOf(page, presenter);
  const levels = levelsOf(page.model, presenter.start.params);
  const next = result && levels[levels.findIndex(({ name }) => name === level) + 1];
  const play = (params: unknown): unknown => navigation.start(page, { params, actions: [] });
  return (
    <>
      {best && (
        <p class="best">
          {best.score === result?.score ? 'That is your best' : 'Your best'} at {level}: {best.text}.
        </p>
      )}
      <div class="row">
        <Button kind="primary" onPress={() => play(presenter.start.params)}>
          Play again
        </Button>
        {next && <Button onPress={() => play(next.params)}>Try {next.name}</Button>}
      </div>
    </>
  );
}
