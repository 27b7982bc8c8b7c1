import { createRequire } from 'node:module';

export type Palette = number[][];

interface Encoder {
  readonly stream: { reset(): void };
  writeFrame(
    indices: Uint8Array,
    width: number,
    height: number,
    options: { palette?: Palette; delay: number },
  ): void;
  finish(): void;
  bytes(): Uint8Array;
}

/** gifenc ships no types, and its default export differs between Node and bundlers. Its CommonJS one does not. */
export const gifenc = createRequire(import.meta.url)('gifenc') as {
  GIFEncoder(): Encoder;
  quantize(pixels: Uint8Array, colors: number): Palette;
  applyPalette(pixels: Uint8Array, palette: Palette): Uint8Array;
};
