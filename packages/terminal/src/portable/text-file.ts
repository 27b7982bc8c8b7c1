import { SimsError } from '@sims/core';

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
  const text = decode(bytes);
  if (text.includes('\0')) throw badFile(path, undefined, 'This is not a text file.');
  return text.replace(/\r\n?/g, '\n');
}

/** UTF-16 shows by its byte-order mark, or by the zero byte of a first character that is ASCII. */
export function encodingOf([first, second]: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function decode(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: encoding === 'utf-8' }).decode(bytes);
  } catch {
    // Without `stream`, Node 20 reads it as Latin-1, which has no curly quotes and no euro.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
