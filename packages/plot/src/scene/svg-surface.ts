import { escapeMarkup } from '../escape-markup';
import {
  OUTLINE_WIDTH,
  type Box,
  type Marker,
  type MarkerStyle,
  type Surface,
  type TextStyle,
} from './surface';

const round = (value: number): number => Math.round(value * 10) / 10;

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
    const shapes = markers.map(({ x, y, size }) => {
      if (!corners) return `<circle cx="${round(x)}" cy="${round(y)}" r="${round(size / 2)}"/>`;
      const points = corners.map(([dx, dy]) => `${round(x + dx * size)},${round(y + dy * size)}`);
      return `<polygon points="${points.join(' ')}"/>`;
    });
    const stroke = outline ? ` stroke="${escapeMarkup(outline)}" stroke-width="${OUTLINE_WIDTH}"` : '';
    this.elements.push(`<g fill="${escapeMarkup(fill)}"${stroke}>${shapes.join('')}</g>`);
  }

  text(text: string, x: number, y: number, { size, color, anchor = 'start' }: TextStyle): void {
    const style = `font-size="${size}" fill="${color}" text-anchor="${anchor}"`;
    this.elements.push(`<text x="${round(x)}" y="${round(y)}" ${style}>${escapeMarkup(text)}</text>`);
  }
}
