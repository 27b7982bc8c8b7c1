import type { VNode } from 'preact';
import { Scroller } from './scroller';

/** A model's `summary`. What follows its first blank line is laid out in columns, and so keeps its spaces. */
export function Closing({
  lines,
  mood,
}: {
  readonly lines: readonly string[];
  readonly mood?: 'good' | 'bad';
}): VNode {
  const gap = lines.includes('') ? lines.indexOf('') : lines.length;
  return (
    <section class="card closing" data-mood={mood} aria-label="Closing report">
      <h2>{lines[0]}</h2>
      {gap > 1 && <p>{lines.slice(1, gap).join(' ')}</p>}
      {gap < lines.length && (
        <Scroller label="Figures" kind="figures">
          <pre>{lines.slice(gap + 1).join('\n')}</pre>
        </Scroller>
      )}
    </section>
  );
}
