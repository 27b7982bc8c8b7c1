import type { Estimate, PointSummary } from '@sims/experiment';
import { SERIES_COLORS, type LinePoint } from '@sims/plot/internal';
import { pointName, type Axis } from './point-names';

/** The points that have the same values on some axes, and the name of those values. */
export interface Group {
  readonly label: string;
  readonly points: readonly PointSummary[];
}

export function groupsOf(points: readonly PointSummary[], axes: readonly Axis[]): Group[] {
  const groups = new Map<string, { label: string; points: PointSummary[] }>();
  for (const point of points) {
    const key = JSON.stringify(axes.map(({ index }) => point.values[index]));
    if (!groups.has(key)) groups.set(key, { label: pointName(point, axes), points: [] });
    groups.get(key)!.points.push(point);
  }
  return [...groups.values()];
}

export function hasColorForEach({ names }: Axis): boolean {
  return names.size <= SERIES_COLORS.length;
}

/**
 * For charts that lay points over each other. One axis has the colours, which so mean the same in every panel:
 * the presets, or else the one with the fewest values. Each combination of the others has a panel.
 */
export function panelsOf(
  points: readonly PointSummary[],
  axes: readonly Axis[],
): { colored: Axis[]; panels: Group[] } {
  const able = axes.filter(hasColorForEach).sort((first, second) => first.names.size - second.names.size);
  const chosen = able.find(({ name }) => name === 'preset') ?? able[0];
  const others = axes.filter((axis) => axis !== chosen);
  return { colored: chosen ? [chosen] : [], panels: groupsOf(points, others) };
}

/** The name of a panel's file, and its title. */
export function panelNames(
  panels: readonly Group[],
  index: number,
  whole: { readonly name: string; readonly title: string },
): { name: string; title: string } {
  if (panels.length === 1 && !panels[0]!.label) return whole;
  return { name: `${whole.name}-${index + 1}`, title: `${whole.title}, ${panels[index]!.label}` };
}

/** The one scale that holds the marks of all panels. */
export function rangeOf(marks: readonly Partial<Omit<LinePoint, 'x'>>[]): [number, number] | undefined {
  let least = Infinity;
  let most = -Infinity;
  for (const { y, low, high, outer = [] } of marks) {
    for (const value of [y, low, high, ...outer]) {
      if (value === undefined || !Number.isFinite(value)) continue;
      least = Math.min(least, value);
      most = Math.max(most, value);
    }
  }
  return least <= most ? [least, most] : undefined;
}

export function estimatesRange(estimates: readonly Estimate[]): [number, number] | undefined {
  return rangeOf(estimates.map(({ mean, low, high }) => ({ y: mean, low, high })));
}
