import { dot, plot, text } from '@observablehq/plot';
import { DOMParser } from 'linkedom';
import { escapeMarkup } from '../escape-markup';
import { svgDocument } from '../svg-document';
import { FAINT_INK, FONT_FAMILY, INK, PAPER, SERIES_COLORS } from '../theme';
import { EDGE, type Panel } from './axes';
import { FONT_SIZE, LINE_HEIGHT, linesOf, tallest, widest, wrapped } from './text-room';

const TITLE_SIZE = 16;
const LINE_GAP = 7;
const NARROWEST = 340;
const LEGEND_GAP = 6;
/** Beside a key's label, for its mark and the gap before the next. */
const KEY_ROOM = 4 * EDGE;

const SYMBOLS = ['circle', 'triangle', 'square', 'diamond', 'cross', 'star', 'wye'] as const;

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
export function chartSvg(
  { title = '', note = '', keys = [] }: Heading,
  plots: readonly Panel[],
  mostWidth: number,
): string {
  const labels = [...plots.map(({ y }) => y?.label), ...keys.map(({ label }) => label)];
  const wanted = Math.max(NARROWEST, widest(labels.map((label) => label ?? '')) + KEY_ROOM + EDGE);
  const width = Math.round(Math.max(Math.min(wanted, mostWidth), ...plots.map((panel) => panel.width)));
  const room = width - 2 * EDGE;
  const heading = [
    ...linesOf(title, room, TITLE_SIZE).map((line) => ({ line, size: TITLE_SIZE, ink: INK })),
    ...linesOf(note, room).map((line) => ({ line, size: FONT_SIZE, ink: FAINT_INK })),
  ];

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
  Array.from(svg.querySelectorAll('text')).forEach(placeInPixels);
  return svg.outerHTML;
}

/** Not every program that draws SVG knows the unit em, or `dy` on a line of a text. */
function placeInPixels(label: Element): void {
  const emsOf = (element: Element, name: string): number => parseFloat(element.getAttribute(name) ?? '0');
  if (label.getAttribute('y')?.endsWith('em'))
    label.setAttribute('y', (emsOf(label, 'y') * FONT_SIZE).toFixed(1));
  let ems = 0;
  for (const line of Array.from(label.querySelectorAll('tspan'))) {
    ems += emsOf(line, 'y') + emsOf(line, 'dy');
    line.removeAttribute('dy');
    line.setAttribute('y', (ems * LINE_HEIGHT).toFixed(1));
  }
}

/** The keys flow like words. */
function legendOf(keys: readonly Key[], width: number): Panel[] {
  const left = 2 * EDGE;
  let x = left;
  let top = 0;
  let bottom = 0;
  const placed: (Key & { x: number; y: number })[] = [];
  for (const key of keys) {
    if (key.label === undefined) continue;
    const label = wrapped(key.label, width - KEY_ROOM - EDGE);
    const length = widest([label]) + KEY_ROOM;
    if (x > left && x + length > width + left) {
      x = left;
      top = bottom;
    }
    const height = tallest([label]) + LEGEND_GAP;
    placed.push({ ...key, label, x, y: top + height / 2 });
    bottom = Math.max(bottom, top + height);
    x += length;
  }
  if (placed.length === 0) return [];
  const identity = { type: 'identity' } as const;
  const marks = [
    dot(placed, { x: 'x', y: 'y', fill: 'fill', symbol: 'symbol', r: 4.5 }),
    text(placed, { x: 'x', y: 'y', text: 'label', dx: 12, textAnchor: 'start' }),
  ];
  return [{ width, height: bottom, axis: null, x: identity, y: identity, color: identity, marks }];
}
