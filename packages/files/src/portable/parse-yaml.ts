import { formatNumber, quote, separatorAdvice } from '@sims/core/internal';
import { FAILSAFE_SCHEMA, loadAll, Type, YAMLException, type LoadOptions, type State } from 'js-yaml';
import { isJson } from './json-comments';
import { badFile, DEEPEST, tooDeep } from './text-file';
import { Unquoted } from './unquoted';

/** The most values that aliases may expand a text to. The largest hand-laid scenario has 4 million. */
const MOST_VALUES = 5_000_000;

export const COMMENT_ADVICE =
  'A comment starts with # in YAML, and with // only in JSON that is otherwise valid.';

const schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    new Type('tag:yaml.org,2002:merge', { kind: 'scalar', resolve: (text) => text === '<<' }),
    new Type('!unquoted', { kind: 'scalar', construct: (text: string) => new Unquoted(text) }),
  ],
  // A tag other than `!!str` says nothing that the parameter does not.
  explicit: [
    new Type('', { kind: 'scalar', multi: true, construct: (text: string) => new Unquoted(text) }),
    new Type('', { kind: 'sequence', multi: true }),
    new Type('', { kind: 'mapping', multi: true }),
  ],
});

const BREAK_BEFORE_COLON = /"[ \t]*\n\s*:/;
const JSON_STRING = /("[^"\\]*(?:\\.[^"\\]*)*")(?:(\s*):)?/g;

/** JSON may break a line between a name and its colon, and YAML may not. Each line keeps its number. */
function jsonAsYaml(text: string): string {
  if (!BREAK_BEFORE_COLON.test(text) || !isJson(text)) return text;
  return text.replace(JSON_STRING, (whole, name: string, gap?: string) => (gap ? `${name}:${gap} ` : whole));
}

/** The documents of a text, as they come from the parser. */
export function loadDocuments(text: string, listener?: LoadOptions['listener']): unknown[] {
  // The parser's own count of levels is a little above the true one, which is checked afterwards.
  const options = { schema, listener, maxDepth: 2 * DEEPEST, maxTotalMergeKeys: MOST_VALUES };
  return loadAll(jsonAsYaml(text), null, options);
}

/** YAML or JSON as lists, tables, text, `Unquoted` words and `null`. `source` names it in errors. Throws `INVALID_FILE`. */
export function parseYaml(text: string, source: string): unknown {
  const refuseThousands = ({ kind, result, position, line }: State): void => {
    if (kind !== 'scalar' || !(result instanceof Unquoted) || !/^0\d\d$/.test(result.text)) return;
    const [number = ''] = /[\w.,]*$/.exec(text.slice(Math.max(0, position - 40), position).trimEnd()) ?? [];
    const advice = separatorAdvice(number, 'list');
    if (advice) throw badFile(source, line + 1, advice);
  };
  const refuseMergedWord = ({ kind, result, line }: State): void => {
    const word = kind === 'mapping' ? (result as Partial<Unquoted>).unquotedText : undefined;
    if (word === undefined) return;
    const offset = text.search(/<<\s*:\s*\[?\s*[^\s*[{]/);
    const problem = `<< merges an alias, which begins with a star: *${word}.`;
    throw badFile(source, offset < 0 ? line + 1 : lineAt(text, offset), problem);
  };
  let documents: unknown[];
  try {
    documents = loadDocuments(text, (_, state) => {
      refuseThousands(state);
      refuseMergedWord(state);
    });
  } catch (error) {
    throw error instanceof YAMLException ? explain(error, text, source) : error;
  }
  const [first = null, ...others] = documents;
  if (others.some((other) => other !== null && !(other instanceof Unquoted && other.text === 'null')))
    throw badFile(source, undefined, 'It holds a second document, after a line of ---.');
  checkExpansion(first, text, source);
  return first;
}

function lineAt(text: string, offset: number): number {
  return text.slice(0, offset).split('\n').length;
}

function explain({ reason, mark }: YAMLException, text: string, source: string): Error {
  if (reason.includes('maxDepth')) return tooDeep(source);
  if (reason === 'duplicated mapping key') {
    const [name = ''] = /[^\s"'{,][^"':\n]*/.exec(text.slice(mark.position)) ?? [];
    return badFile(source, lineAt(text, mark.position), `${quote(name)} is given twice.`);
  }
  // These come with text copied from elsewhere, and send the parser's own message astray.
  for (const [pattern, problem] of [
    [/(^|:)[ \t]*\u00a0/m, 'This line has a no-break space. Type a plain one.'],
    [/^[ \t]*\/[/*]/m, COMMENT_ADVICE],
    [/^```/m, 'This line is the fence of a Markdown code block. Delete it.'],
  ] as const) {
    const offset = text.search(pattern);
    if (offset >= 0) return badFile(source, lineAt(text, offset), problem);
  }
  return badFile(source, mark.line + 1, `This is not valid YAML or JSON: ${reason}.`);
}

/** Measures what the aliases stand for, without building it. */
function checkExpansion(root: unknown, text: string, source: string): void {
  interface Size {
    values: number;
    levels: number;
  }
  const known = text.includes('*') ? new Map<object, Size | 'open'>() : undefined;
  const measure = (node: unknown, depth: number): Size => {
    if (typeof node !== 'object' || node === null || node instanceof Unquoted)
      return { values: 1, levels: 0 };
    const before = known?.get(node);
    if (before === 'open') throw badFile(source, undefined, 'An alias holds itself.');
    if (depth + (before?.levels ?? 1) > DEEPEST) throw tooDeep(source);
    if (before) return before;
    known?.set(node, 'open');
    const size = { values: 1, levels: 1 };
    for (const part of Object.values(node)) {
      const inner = measure(part, depth + 1);
      size.values += inner.values;
      size.levels = Math.max(size.levels, inner.levels + 1);
    }
    if (known && size.values > MOST_VALUES) {
      const limit = `the limit of ${formatNumber(MOST_VALUES)} values`;
      throw badFile(source, undefined, `Its aliases cannot be expanded: they pass ${limit}.`);
    }
    known?.set(node, size);
    return size;
  };
  measure(root, 0);
}
