import { heatMap, histogram, lineChart, rowChart } from '@sims/plot/charts';
import type { HeatMap, Histogram, LineChart, RowChart } from '@sims/plot/internal';

/** A chart as plain data. `name` is for its file. */
export type Figure = { readonly name: string } & (
  | { readonly kind: 'lines'; readonly chart: LineChart }
  | { readonly kind: 'rows'; readonly chart: RowChart }
  | { readonly kind: 'heat'; readonly chart: HeatMap }
  | { readonly kind: 'histogram'; readonly chart: Histogram }
);

/** The text of an SVG file. */
export function figureSvg(figure: Figure): string {
  switch (figure.kind) {
    case 'lines':
      return lineChart(figure.chart);
    case 'rows':
      return rowChart(figure.chart);
    case 'heat':
      return heatMap(figure.chart);
    case 'histogram':
      return histogram(figure.chart);
  }
}

/** Each figure as SVG and as PNG, under names that differ on any disk. */
export async function* figureFiles(
  figures: readonly Figure[],
): AsyncGenerator<[name: string, content: string | Uint8Array]> {
  const { chartPng } = await import('@sims/plot/node');
  const taken = new Set<string>();
  for (const figure of figures) {
    const stem = figure.name.replace(/[^\p{L}\p{N}_.]+/gu, '-').slice(0, 60);
    let name = stem;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}`;
    taken.add(name.toLowerCase());
    const svg = figureSvg(figure);
    yield [`${name}.svg`, svg];
    yield [`${name}.png`, await chartPng(svg)];
  }
}
