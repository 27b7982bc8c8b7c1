import { encode } from 'fast-png';
import { escapeMarkup } from '../escape-markup';
import { cornersOf } from './shapes';
import {
  OUTLINE_WIDTH,
  type Bitmap,
  type Line,
  type Point,
  type Box,
  type Marker,
  type MarkerStyle,
  type Surface,
  type TextStyle,
} from './surface';

const round = (value: number): number => Math.round(value * 10) / 10;
const pointText = ([x, y]: Point): string => `${round(x)},${round(y)}`;

export class SvgSurface implements Surface {
  readonly elements: string[] = [];

  boxes(boxes: readonly Box[], fill: string): void {
    if (boxes.length === 0) return;
    const path = boxes.map(({ left, top, width, height }) => `M${left} ${top}h${width}v${height}h${-width}z`);
    this.elements.push(
      `<path fill="${escapeMarkup(fill)}" shape-rendering="crispEdges" d="${path.join('')}"/>`,
    );
  }

  markers(markers: readonly Marker[], { corners, fill, outline }: MarkerStyle): void {
    const shapes = markers.map((marker) => {
      const { x, y, size } = marker;
      if (!corners) return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(size / 2)}"/>`;
      return `<polygon points="${cornersOf(marker, corners).map(pointText).join(' ')}"/>`;
    });
    const stroke = outline ? ` stroke="${escapeMarkup(outline)}" stroke-width="${OUTLINE_WIDTH}"` : '';
    this.elements.push(`<g fill="${escapeMarkup(fill)}"${stroke}>${shapes.join('')}</g>`);
  }

  lines(lines: readonly Line[], color: string, width: number): void {
    const path = lines.map(([from, to]) => `M${pointText(from)} ${pointText(to)}`).join('');
    this.elements.push(
      `<path fill="none" stroke="${escapeMarkup(color)}" stroke-width="${width}" d="${path}"/>`,
    );
  }

  bitmap({ pixels, ...image }: Bitmap, { left, top, width, height }: Box): void {
    const png = encode({ ...image, data: pixels, channels: 1 });
    const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
    const place = `x="${left}" y="${top}" width="${width}" height="${height}" preserveAspectRatio="none"`;
    // Browsers know the style, and other programs the attribute.
    const sharp = 'image-rendering="optimizeSpeed" style="image-rendering:pixelated"';
    this.elements.push(`<image ${place} ${sharp} href="data:image/png;base64,${base64}"/>`);
  }

  text(text: string, x: number, y: number, { size, color, anchor = 'start' }: TextStyle): void {
    const style = `font-size="${size}" fill="${color}" text-anchor="${anchor}"`;
    this.elements.push(`<text x="${round(x)}" y="${round(y)}" ${style}>${escapeMarkup(text)}</text>`);
  }
}
