import type { Estimate, PointSummary } from '@sims/experiment';
import type { RowValue } from '@sims/plot/internal';
import type { Results } from '../results';
import { commonestValues } from '../tables/sweep-tables';
import type { Figure } from './figure';
import { estimatesRange, panelNames, panelsOf } from './panels';
import { axesOf, pointName, runsText } from './point-names';

const MOST_BARS = 30;

export function rowValue({ mean, low, high }: Estimate): RowValue | undefined {
  return mean === undefined ? undefined : { value: mean, low, high };
}

/** For each count, its values as bars, the commonest first, with a colour for each point. */
export function countFigures(sweep: Results): Figure[] {
  const { colored, panels } = panelsOf(sweep.points, axesOf(sweep));
  return Object.keys(sweep.countedValues).flatMap((count) => {
    const all = commonestValues(sweep, count);
    if (all.length === 0) return [];
    const values = all.slice(0, MOST_BARS);
    const [type = '', ...field] = count.split('.');
    const cut = all.length > values.length ? `. The ${MOST_BARS} commonest of ${all.length} values` : '';
    const estimatesAt = ({ counts }: PointSummary): Estimate[] =>
      values.map((value) => counts![count]!.values.get(value) ?? counts![count]!.never);
    const range = estimatesRange(sweep.points.flatMap(estimatesAt));
    return panels.map(({ points }, index): Figure => {
      const { name, title } = panelNames(panels, index, {
        name: `count-${count}`,
        title: `${count} in a run`,
      });
      const chart = {
        title,
        note: `Mean of ${runsText(points.map(({ counts }) => counts![count]!.never))}, with its 95% interval${cut}`,
        valueLabel: `mean count of ${type}`,
        rowLabel: field.join('.') || 'event',
        rows: values.map((value) => (field.length > 0 ? String(value) : type)),
        groups: points.map((point) => ({
          label: pointName(point, colored) || undefined,
          values: estimatesAt(point).map(rowValue),
        })),
        range,
        style: 'bars' as const,
      };
      return { name, kind: 'rows', chart };
    });
  });
}
