import type { VNode } from 'preact';
import { Button } from '../components/button';
import { downloadFile } from '../download-file';
import type { Page } from '../page';
import type { Comparison, Result } from './comparison';
import { labelsOf, letterOf } from './labels';
import { commandOf } from './sweep-options';

/** For each result, the command that gives its numbers and the file of its runs. */
export function CommandList({
  page,
  comparison,
}: {
  readonly page: Page;
  readonly comparison: Comparison;
}): VNode {
  const { model, command } = page;
  const { results, isRunning } = comparison;
  const labels = labelsOf(model, results);
  // The last word of the command that plays a model names it.
  const name = command?.at(-1) ?? model.id;
  const download = async (result: Result, letter: string): Promise<void> =>
    downloadFile(`${model.id}-runs-${letter}.csv`, 'text/csv', await comparison.csvOf(result));

  return (
    <div class="results">
      <h3>The same numbers in a terminal</h3>
      {results.map((result, index) => (
        <div role="group" aria-label={`Runs of ${letterOf(index)}`}>
          <div class="row">
            <p>{labels[index]}</p>
            <Button
              isDisabled={isRunning && !result.isKept}
              onPress={() => download(result, letterOf(index))}
            >
              Download CSV
            </Button>
          </div>
          <code class="command">{commandOf(model, result.question, name)}</code>
        </div>
      ))}
      {!command && <p class="quiet">For a model of your own, name its file in place of its id.</p>}
    </div>
  );
}
