import { quote } from '@sims/core/internal';
import { lineOf } from './line-of';
import { withoutJsonComments } from '../portable/json-comments';
import { COMMENT_ADVICE, parseYaml } from '../portable/parse-yaml';
import { badFile } from '../portable/text-file';
import { isTable, Unquoted } from '../portable/unquoted';
import { readText } from './read-file';

const MOST_MEGABYTES = 16;

/** A config or a plan, with its words still unread. */
export interface Document {
  readonly nodes: Readonly<Record<string, unknown>>;
  /** The file and the line of a dotted name, if it is there. */
  readonly placeOf: (name: string) => string | undefined;
  /** That line as it is written, or else nothing. */
  readonly lineTextOf: (name: string) => string;
}

export function readDocument(path: string): Document {
  const text = withoutJsonComments(readText(path, MOST_MEGABYTES));
  const parsed = parseYaml(text, path);
  const root = parsed instanceof Unquoted && parsed.text === 'null' ? {} : (parsed ?? {});
  if (!isTable(root)) {
    const found = quote(root instanceof Unquoted ? root.text : root);
    throw badFile(path, undefined, `It must hold lines like "name: value", not ${found}.`);
  }
  const placeOf = (name: string): string | undefined => {
    const line = lineOf(text, name);
    return line === undefined ? undefined : `${path}, line ${line}`;
  };
  const lineTextOf = (name: string): string => text.split(/\r\n?|\n/)[(lineOf(text, name) ?? 0) - 1] ?? '';
  // YAML may take such a comment for a name.
  const comment = Object.keys(root).find((key) => /^\/[/*]/.test(key));
  if (comment !== undefined) throw badFile(placeOf(comment) ?? path, undefined, COMMENT_ADVICE);
  // `$schema` points an editor to the JSON Schema.
  return {
    nodes: Object.fromEntries(Object.entries(root).filter(([key]) => key !== '$schema')),
    placeOf,
    lineTextOf,
  };
}
