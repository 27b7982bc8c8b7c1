import { plot, type PlotOptions } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { escapeMarkup } from '../escape-markup';
import { svgDocument } from '../svg-document';
import { FONT_FAMILY, INK, PAPER } from '../theme';

const TITLE_HEIGHT = 36;

/** Okabe and Ito's palette for colour-blind readers, with grey for its faint yellow. */
export const SERIES_COLORS = [
  '#0072b2',
  '#d55e00',
  '#009e73',
  '#cc79a7',
  '#e69f00',
  '#56b4e9',
  '#000000',
  '#888888',
];

export type Panel = PlotOptions & { readonly width: number; readonly height: number };

/** One SVG with a title over some plots. Observable Plot's own titles and legends are HTML, which a file cannot hold. */
export function chartSvg(title: string, panels: readonly Panel[]): string {
  const document = new DOMParser().parseFromString('<html></html>', 'text/html') as unknown as Document;
  let height = title === '' ? 0 : TITLE_HEIGHT;
  const drawn = panels.map((panel) => {
    const svg = plot({ ...panel, document, figure: false });
    // Its style sheet would reach every chart of a page, and shrink a nested one.
    svg.querySelector('style')?.remove();
    svg.setAttribute('font-family', FONT_FAMILY);
    svg.setAttribute('font-size', '11');
    svg.setAttribute('overflow', 'visible');
    svg.setAttribute('y', String(height));
    height += panel.height;
    return svg.outerHTML;
  });
  const width = Math.max(...panels.map((panel) => panel.width));
  return svgDocument(title, { width, height }, [
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    `<text x="8" y="24" font-size="16" fill="${INK}">${escapeMarkup(title)}</text>`,
    `<g color="${INK}">${drawn.join('')}</g>`,
  ]);
}

/** A number in a few characters, for a label. */
export function shortNumber(value: number): string {
  const notation = Math.abs(value) >= 10_000 ? 'compact' : 'standard';
  return value.toLocaleString('en-US', { notation, maximumSignificantDigits: 3 });
}
