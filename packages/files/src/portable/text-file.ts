import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { SimsError } from '@sims/core';
import isUtf8 from 'isutf8';

export const MEGABYTE = 1 << 20;

/** The most levels that a config or a save may nest. */
export const DEEPEST = 64;

export function badFile(path: string, line: number | undefined, problem: string): SimsError {
  return new SimsError('INVALID_FILE', `${path}${line === undefined ? '' : `, line ${line}`}: ${problem}`);
}

export function tooLarge(path: string, mostMegabytes: number): SimsError {
  return badFile(path, undefined, `The file is larger than the limit of ${mostMegabytes} MB.`);
}

export function tooDeep(path: string): SimsError {
  return badFile(path, undefined, `The file nests deeper than the limit of ${DEEPEST} levels.`);
}

/** A text file in any of the encodings that editors and shells write, with `\n` for its line ends. */
export function decodeText(path: string, bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes, unmarkedEncoding(bytes));
  if (text.includes('\0')) throw badFile(path, undefined, 'This is not a text file.');
  return text.replace(/\r\n?/g, '\n');
}

/** The text of a pipe, as it comes. */
export async function* decodeStream(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  for await (const chunk of chunks) {
    decoder ??= new TextDecoder(getBOMEncoding(chunk) ?? 'utf-8');
    yield decoder.decode(chunk, { stream: true });
  }
}

/** Stored configs have all of these, and the libraries that guess an encoding misread files so short. */
function unmarkedEncoding(bytes: Uint8Array): string {
  if (bytes[1] === 0) return 'utf-16le';
  if (bytes[0] === 0) return 'utf-16be';
  return isUtf8(bytes) ? 'utf-8' : 'windows-1252';
}
