import { messageOf, quote } from '@sims/core/internal';
import { withoutJsonComments } from './json-comments';
import { badFile, decodeText, DEEPEST, MEGABYTE, tooDeep, tooLarge } from './text-file';

export const MOST_SAVE_MEGABYTES = 256;

export function requireSaveSize(path: string, bytes: number): void {
  if (bytes > MOST_SAVE_MEGABYTES * MEGABYTE) throw tooLarge(path, MOST_SAVE_MEGABYTES);
}

/** The JSON in a save file, not yet checked as a save. */
export function parseSaveFile(path: string, bytes: Uint8Array): unknown {
  const text = decodeText(path, bytes);
  if (text.trim() === '') throw badFile(path, undefined, 'The file is empty.');
  if (nestsTooDeep(text)) throw tooDeep(path);
  try {
    return JSON.parse(withoutJsonComments(text));
  } catch (error) {
    if (!/^\s*\{/.test(text) || /^\s*\{"type":.*\}\n\{/.test(text)) {
      const [start] = text.trimStart().split('\n', 1);
      throw badFile(
        path,
        undefined,
        `This is not a save, which is one JSON object: it begins ${quote(start)}.`,
      );
    }
    const position = /position (\d+)/.exec(messageOf(error))?.[1];
    const line = position === undefined ? undefined : text.slice(0, Number(position)).split('\n').length;
    throw badFile(path, line, `The save is damaged: it is not valid JSON (${messageOf(error)}).`);
  }
}

function nestsTooDeep(json: string): boolean {
  let depth = 0;
  let inString = false;
  for (let index = 0; index < json.length && depth <= DEEPEST; index++) {
    const character = json[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === '[' || character === '{') depth++;
    else if (character === ']' || character === '}') depth--;
  }
  return depth > DEEPEST;
}
