import { printable } from '@sims/core/internal';
import { FONT_FAMILY } from '../theme';
import {
  OUTLINE_WIDTH,
  type Box,
  type Marker,
  type MarkerStyle,
  type Surface,
  type TextStyle,
} from './surface';

/** The part of a 2D canvas context that is used. A page's, a worker's and @napi-rs/canvas's all have it. */
export interface CanvasContext {
  fillStyle: unknown;
  strokeStyle: unknown;
  lineWidth: number;
  font: string;
  textAlign: string;
  fillRect(x: number, y: number, width: number, height: number): void;
  fillText(text: string, x: number, y: number): void;
  beginPath(): void;
  closePath(): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  fill(): void;
  stroke(): void;
}

export class CanvasSurface implements Surface {
  constructor(private readonly context: CanvasContext) {}

  boxes(boxes: readonly Box[], fill: string): void {
    this.context.fillStyle = fill;
    for (const { left, top, width, height } of boxes) this.context.fillRect(left, top, width, height);
  }

  markers(markers: readonly Marker[], { corners, fill, outline }: MarkerStyle): void {
    const { context } = this;
    context.fillStyle = fill;
    context.strokeStyle = outline ?? fill;
    context.lineWidth = OUTLINE_WIDTH;
    for (const { x, y, size } of markers) {
      context.beginPath();
      if (corners) for (const [dx, dy] of corners) context.lineTo(x + dx * size, y + dy * size);
      else context.arc(x, y, size / 2, 0, 2 * Math.PI);
      context.closePath();
      context.fill();
      if (outline) context.stroke();
    }
  }

  text(text: string, x: number, y: number, { size, color, anchor = 'start' }: TextStyle): void {
    this.context.font = `${size}px ${FONT_FAMILY}`;
    this.context.fillStyle = color;
    this.context.textAlign = anchor === 'middle' ? 'center' : anchor;
    this.context.fillText(printable(text), x, y);
  }
}
