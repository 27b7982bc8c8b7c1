// The canvas's own encoder takes no settings, and spends five times as long as all the drawing.
// pngjs copies each picture byte by byte, which makes a sweep with plots some 40% slower.
// A plot is flat colour, so its rows need no filter, and zlib does all the work.
import { crc32, deflateSync } from 'node:zlib';

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex');
/** Eight bits for each of red, green, blue and alpha, and the only methods that there are. */
const RGBA = [8, 6, 0, 0, 0];
/** The quickest. Packing is half the time of a plot, and level 3 would save only a twentieth of its bytes. */
const LEVEL = 1;

/** Kept from picture to picture, since fresh memory costs as much as the copy. */
let rows = Buffer.alloc(0);

/** Opaque pixels as the bytes of a PNG file. */
export function encodePng(pixels: Buffer, width: number, height: number): Uint8Array {
  const stride = 4 * width;
  if (rows.length !== height * (1 + stride)) rows = Buffer.alloc(height * (1 + stride));
  for (let row = 0; row < height; row++) {
    rows[row * (1 + stride)] = 0;
    pixels.copy(rows, row * (1 + stride) + 1, row * stride, (row + 1) * stride);
  }
  return Buffer.concat([
    SIGNATURE,
    ...chunkOf('IHDR', Buffer.concat([wordOf(width), wordOf(height), Buffer.from(RGBA)])),
    ...chunkOf('IDAT', deflateSync(rows, { level: LEVEL })),
    ...chunkOf('IEND', Buffer.alloc(0)),
  ]);
}

function chunkOf(type: string, data: Buffer): Buffer[] {
  const body = Buffer.concat([Buffer.from(type), data]);
  return [wordOf(data.length), body, wordOf(crc32(body))];
}

function wordOf(value: number): Buffer {
  const word = Buffer.alloc(4);
  word.writeUInt32BE(value);
  return word;
}
