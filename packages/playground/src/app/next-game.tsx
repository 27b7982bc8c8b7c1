import type { VNode } from 'preact';
import { Button } from '../components/button';
import { useAnswer } from '../hooks/use-answer';
import { useChanges } from '../hooks/use-changes';
import { levelsOf } from '../levels';
import type { Navigation, OpenRun } from '../navigation/navigation';
import { winOf } from '../page';

/** What follows the ending of a game at a level: the result to beat, and another go. */
export function NextGame({
  run,
  navigation,
}: {
  readonly run: OpenRun;
  readonly navigation: Navigation;
}): VNode | null {
  const { page, presenter, level } = run;
  useChanges(navigation.bests);
  const win = useAnswer(presenter.progress.actions, level !== undefined && (() => winOf(page, presenter)));
  if (level === undefined) return null;
  const best = navigation.bests.at(page.model, level);
  const isHelped = run.keeper.game.wasShown;
  const isBest = !isHelped && best?.text === win?.text;
  const levels = levelsOf(page.model, presenter.start.params);
  const next = win && levels[levels.findIndex(({ name }) => name === level) + 1];
  const play = (params: unknown): unknown => navigation.start(page, { params, actions: [] });
  return (
    <>
      {win && isHelped && <p>You had help, so this game does not count as a best.</p>}
      {best && (
        <p class="best">
          {isBest ? 'That is your best' : 'Your best'} at {level}: {best.text}.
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
