import { printable } from '@sims/core/internal';
import { FONT_FAMILY } from '../theme';
import { cornersOf } from './shapes';
import {
  OUTLINE_WIDTH,
  type Bitmap,
  type Line,
  type Box,
  type Marker,
  type MarkerStyle,
  type Surface,
  type TextStyle,
} from './surface';

const OPAQUE = 255;

interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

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
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, startAngle: number, endAngle: number): void;
  fill(): void;
  stroke(): void;
  getTransform(): { readonly a: number; readonly d: number; readonly e: number; readonly f: number };
  createImageData(width: number, height: number): Pixels;
  putImageData(pixels: object, x: number, y: number): void;
}

/** Kept from picture to picture, since Node frees none while a loop draws. */
const images = new WeakMap<CanvasContext, Pixels>();

function imageFor(context: CanvasContext, width: number, height: number): Pixels {
  const kept = images.get(context);
  const image =
    kept?.width === width && kept.height === height ? kept : context.createImageData(width, height);
  images.set(context, image);
  return image;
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
    for (const marker of markers) {
      context.beginPath();
      if (corners) for (const [x, y] of cornersOf(marker, corners)) context.lineTo(x, y);
      else context.arc(marker.x, marker.y, marker.size / 2, 0, 2 * Math.PI);
      context.closePath();
      context.fill();
      if (outline) context.stroke();
    }
  }

  lines(lines: readonly Line[], color: string, width: number): void {
    const { context } = this;
    context.strokeStyle = color;
    context.lineWidth = width;
    // One path that crosses itself very often is far slower to draw.
    for (const [from, to] of lines) {
      context.beginPath();
      context.moveTo(...from);
      context.lineTo(...to);
      context.stroke();
    }
  }

  /** No way to make an image is common to all canvases, so it sets the canvas's own pixels, which are not scaled. */
  bitmap({ width, height, pixels, palette }: Bitmap, box: Box): void {
    const { a: scaleX, d: scaleY, e: shiftX, f: shiftY } = this.context.getTransform();
    const across = Math.ceil(box.width * scaleX);
    const down = Math.ceil(box.height * scaleY);
    const image = imageFor(this.context, across, down);
    const target = new Uint32Array(image.data.buffer, image.data.byteOffset, across * down);
    const colors = new Uint32Array(Uint8Array.from(palette.flatMap((rgb) => [...rgb, OPAQUE])).buffer);
    const columns = Uint32Array.from({ length: across }, (_, x) => ((x + 0.5) * width) / across);
    for (let y = 0; y < down; y++) {
      const start = width * Math.floor(((y + 0.5) * height) / down);
      for (let x = 0; x < across; x++) target[y * across + x] = colors[pixels[start + columns[x]!]!]!;
    }
    this.context.putImageData(
      image,
      Math.round(box.left * scaleX + shiftX),
      Math.round(box.top * scaleY + shiftY),
    );
  }

  text(text: string, x: number, y: number, { size, color, anchor = 'start' }: TextStyle): void {
    this.context.font = `${size}px ${FONT_FAMILY}`;
    this.context.fillStyle = color;
    this.context.textAlign = anchor === 'middle' ? 'center' : anchor;
    this.context.fillText(printable(text), x, y);
  }
}
