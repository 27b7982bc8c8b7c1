import { createContext, type ComponentChildren, type VNode } from 'preact';
import { useContext } from 'preact/hooks';
import { Scroller } from './scroller';

/** Draws what the page offers once a run has ended. */
export const AfterClosing = createContext<() => ComponentChildren>(() => null);

/** A model's `summary`. What follows its first blank line is laid out in columns, and so keeps its spaces. */
export function Closing({
  lines,
  mood,
}: {
  readonly lines: readonly string[];
  readonly mood?: 'good' | 'bad';
}): VNode {
  const gap = lines.includes('') ? lines.indexOf('') : lines.length;
  const after = useContext(AfterClosing);
  return (
    <div class="card closing" data-mood={mood}>
      <section aria-label="Closing report">
        <h2>{lines[0]}</h2>
        {gap > 1 && <p>{lines.slice(1, gap).join(' ')}</p>}
        {gap < lines.length && (
          <Scroller label="Figures" kind="figures">
            <pre>{lines.slice(gap + 1).join('\n')}</pre>
          </Scroller>
        )}
      </section>
      {after()}
    </div>
  );
}
