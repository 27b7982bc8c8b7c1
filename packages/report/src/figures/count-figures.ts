import type { Estimate, Sweep } from '@sims/experiment';
import type { RowValue } from '@sims/plot/internal';
import { commonestValues } from '../tables/sweep-tables';
import type { Figure } from './figure';
import { axesOf, byColours, pointName, runsText } from './point-names';

const MOST_BARS = 30;

export function rowValue({ mean, low, high }: Estimate): RowValue | undefined {
  return mean === undefined ? undefined : { value: mean, low, high };
}

/** For each count, its values as bars, the commonest first, with a colour for each point. */
export function countFigures(sweep: Sweep): Figure[] {
  const axes = axesOf(sweep);
  const groups = byColours(sweep.points);
  const counts = Object.keys(sweep.countedValues).map(
    (count) => [count, commonestValues(sweep, count)] as const,
  );
  return groups.flatMap((points, group) =>
    counts.flatMap(([count, all]): Figure[] => {
      if (all.length === 0) return [];
      const values = all.slice(0, MOST_BARS);
      const [type = '', ...field] = count.split('.');
      const cut = all.length > values.length ? `. The ${MOST_BARS} commonest of ${all.length} values` : '';
      const chart = {
        title: `${count} in a run`,
        note: `Mean of ${runsText(points.map(({ counts }) => counts![count]!.never))}, with its 95% interval${cut}`,
        valueLabel: `mean count of ${type}`,
        rowLabel: field.join('.') || 'event',
        rows: values.map((value) => (field.length > 0 ? String(value) : type)),
        groups: points.map((point) => {
          const { values: had, never } = point.counts![count]!;
          return {
            label: pointName(point, axes) || undefined,
            values: values.map((value) => rowValue(had.get(value) ?? never)),
          };
        }),
        style: 'bars' as const,
      };
      const number = groups.length > 1 ? `-${group + 1}` : '';
      return [{ name: `count-${count}${number}`, kind: 'rows', chart }];
    }),
  );
}
