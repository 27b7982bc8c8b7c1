import type { Model } from '@sims/core';
import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { Button } from '../components/button';
import type { Comparison, Result } from './comparison';
import { labelsOf, letterOf } from './labels';

interface Props {
  readonly model: Model;
  readonly comparison: Comparison;
  /** The button that had the focus may be gone. */
  readonly onRemoved: () => void;
}

/** What each result is of, and what went wrong in its runs. */
export function ResultList({ model, comparison, onRemoved }: Props): VNode {
  const { results, drawn, isRunning, canKeep } = comparison;
  const labels = labelsOf(model, results);
  const remove = (result: Result): void => {
    comparison.remove(result);
    onRemoved();
  };

  return (
    <div class="results">
      {results.map((result, index) => {
        const { question, entries, isKept } = result;
        const faults = entries.length > 0 ? drawn?.faults[index] : undefined;
        return (
          <div role="group" aria-label={`Result ${letterOf(index)}`}>
            <div class="row">
              <p>
                <b>{labels[index]}</b>{' '}
                <span class="quiet">
                  {countOf(question.replicates, 'run')}
                  {question.vary && ` for each value of ${question.vary.name}`}
                  {isKept && ', kept'}
                </span>
              </p>
              <Button
                isDisabled={!isKept && (isRunning || !canKeep)}
                onPress={() => (isKept ? remove(result) : comparison.keep())}
              >
                {isKept ? 'Remove' : 'Keep to compare'}
              </Button>
            </div>
            <div class="error" role="status">
              {faults?.map((fault) => (
                <p>{fault}</p>
              ))}
            </div>
          </div>
        );
      })}
    </div>
  );
}
