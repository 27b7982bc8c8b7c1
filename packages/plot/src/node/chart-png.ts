import { createCanvas, loadImage } from '@napi-rs/canvas';
import { FONT_FAMILY, FONT_NAME } from '../theme';
import { useBundledFont } from './bundled-font';

/** A chart of 540 pixels then prints over five inches wide at 300 dots an inch. */
const SCALE = 3;
const MOST_PIXELS = 30_000_000;

/** A chart from `@sims/plot/charts` as the bytes of a PNG file, three times as large unless it is huge. */
export async function chartPng(svg: string): Promise<Uint8Array> {
  useBundledFont();
  const enlarged = svg
    .replace(/width="(\d+)" height="(\d+)"/, (_, width: number, height: number) => {
      const scale = Math.min(SCALE, Math.sqrt(MOST_PIXELS / (width * height)));
      return `width="${Math.round(scale * width)}" height="${Math.round(scale * height)}"`;
    })
    // The renderer takes a list of fonts for the name of one.
    .replaceAll(`font-family="${FONT_FAMILY}"`, `font-family="${FONT_NAME}"`);
  const image = await loadImage(Buffer.from(enlarged));
  const canvas = createCanvas(image.width, image.height);
  canvas.getContext('2d').drawImage(image, 0, 0);
  return canvas.encode('png');
}
