import { messageOf } from '@sims/core';
import { badFile, DEEPEST, readText } from './read-text';

const MOST_MEGABYTES = 256;

/** The JSON in a save file, not yet checked as a save. */
export function readSave(path: string): unknown {
  const text = readText(path, MOST_MEGABYTES);
  if (nestsTooDeep(text))
    throw badFile(path, undefined, `The file nests deeper than the limit of ${DEEPEST} levels.`);
  try {
    return JSON.parse(text);
  } catch (error) {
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
