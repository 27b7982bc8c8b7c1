import { dot, plot, text, type PlotOptions } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { escapeMarkup } from '../escape-markup';
import { svgDocument } from '../svg-document';
import { FAINT_INK, FONT_FAMILY, INK, PAPER, SERIES_COLORS } from '../theme';
import { EDGE } from './axes';
import { FONT_SIZE, labelText, linesOf, textWidth } from './text-room';

const TITLE_SIZE = 16;
const LINE_GAP = 7;
const NARROWEST = 340;
const LEGEND_ROW = 20;

const SYMBOLS = ['circle', 'triangle', 'square', 'diamond', 'cross', 'star', 'wye'] as const;

export type Panel = PlotOptions & { readonly width: number; readonly height: number };

/** How one of several things is drawn. Its shape says again what its colour does. */
export interface Key {
  readonly label: string | undefined;
  readonly fill: string;
  readonly symbol: (typeof SYMBOLS)[number];
}

export function keyOf(
  { label, color }: { readonly label?: string; readonly color?: string },
  index: number,
): Key {
  return {
    label,
    fill: color ?? SERIES_COLORS[index % SERIES_COLORS.length]!,
    symbol: SYMBOLS[index % SYMBOLS.length]!,
  };
}

interface Heading {
  readonly title?: string;
  readonly note?: string;
  readonly keys?: readonly Key[];
}

/** One SVG with a title over some plots. Observable Plot's own titles and legends are HTML, which a file cannot hold. */
export function chartSvg({ title = '', note = '', keys = [] }: Heading, plots: readonly Panel[]): string {
  const labels = [...plots.flatMap(({ x, y }) => [x?.label, y?.label]), ...keys.map(({ label }) => label)];
  const room = Math.max(
    NARROWEST,
    ...plots.map((panel) => panel.width),
    ...labels.map((label) => textWidth(labelText(label ?? '')) + 5 * EDGE),
  );
  const heading = [
    ...linesOf(title, room - 2 * EDGE, TITLE_SIZE).map((line) => ({ line, size: TITLE_SIZE, ink: INK })),
    ...linesOf(note, room - 2 * EDGE, FONT_SIZE).map((line) => ({ line, size: FONT_SIZE, ink: FAINT_INK })),
  ];
  const width = Math.ceil(
    Math.max(room, ...heading.map(({ line, size }) => textWidth(line, size) + 2 * EDGE)),
  );

  let height = 0;
  const words: string[] = [];
  for (const { line, size, ink } of heading) {
    height += size + LINE_GAP;
    words.push(
      `<text x="${EDGE}" y="${height}" font-size="${size}" fill="${ink}">${escapeMarkup(line)}</text>`,
    );
  }
  if (heading.length > 0) height += EDGE;
  const drawn: string[] = [];
  for (const panel of [...legendOf(keys, width), ...plots]) {
    drawn.push(panelSvg(panel, height));
    height += panel.height;
  }
  height = Math.ceil(height + EDGE);
  return svgDocument(title, { width, height }, [
    `<rect width="${width}" height="${height}" fill="${PAPER}"/>`,
    ...words,
    `<g color="${INK}">${drawn.join('')}</g>`,
  ]);
}

function panelSvg(panel: Panel, top: number): string {
  const document = new DOMParser().parseFromString('<html></html>', 'text/html') as unknown as Document;
  const svg = plot({ ...panel, document, figure: false });
  // Its style sheet would reach every chart of a page, and shrink a nested one.
  svg.querySelector('style')?.remove();
  const attributes = { 'font-family': FONT_FAMILY, 'font-size': FONT_SIZE, overflow: 'visible', y: top };
  for (const [name, value] of Object.entries(attributes)) svg.setAttribute(name, String(value));
  // Not every program that draws SVG knows the unit em.
  for (const label of Array.from(svg.querySelectorAll('text[y$=em]')))
    label.setAttribute('y', (parseFloat(label.getAttribute('y')!) * FONT_SIZE).toFixed(1));
  return svg.outerHTML;
}

/** The keys flow like words. */
function legendOf(keys: readonly Key[], width: number): Panel[] {
  const left = 2 * EDGE;
  let x = left;
  let y = LEGEND_ROW / 2;
  const placed: (Key & { x: number; y: number })[] = [];
  for (const key of keys) {
    if (key.label === undefined) continue;
    const label = labelText(key.label);
    const length = textWidth(label) + 4 * EDGE;
    if (x > left && x + length > width) {
      x = left;
      y += LEGEND_ROW;
    }
    placed.push({ ...key, label, x, y });
    x += length;
  }
  if (placed.length === 0) return [];
  const identity = { type: 'identity' } as const;
  const marks = [
    dot(placed, { x: 'x', y: 'y', fill: 'fill', symbol: 'symbol', r: 4.5 }),
    text(placed, { x: 'x', y: 'y', text: 'label', dx: 12, textAnchor: 'start' }),
  ];
  return [
    { width, height: y + LEGEND_ROW / 2, axis: null, x: identity, y: identity, color: identity, marks },
  ];
}
