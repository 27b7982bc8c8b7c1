import type { VNode } from 'preact';
import { labelOf } from '../form/label-of';
import { useChanges } from '../hooks/use-changes';
import { levelsOf } from '../levels';
import type { BestResults } from '../storage/best-results';
import { linkToNew } from '../navigation/link';
import type { OpenRun } from '../navigation/navigation';
import type { Page } from '../page';

interface Props {
  readonly page: Page;
  readonly bests: BestResults;
  readonly run?: OpenRun;
}

/** A link to a new game at each level, with the best result there. */
export function LevelChoice({ page: { model, levelNotes }, bests, run }: Props): VNode {
  useChanges(bests);
  return (
    <div class="levels">
      {levelsOf(model, run?.presenter.start.params).map(({ name, meaning, params }) => {
        const best = bests.at(model, name);
        const note = best ? `Best: ${best.text}` : levelNotes.get(name);
        return (
          <a key={name} href={linkToNew(model, params)} title={meaning} aria-current={name === run?.level}>
            {labelOf(name)} {note && <small>{note}</small>}
          </a>
        );
      })}
    </div>
  );
}
