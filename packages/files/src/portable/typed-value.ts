import { SimsError } from '@sims/core';
import {
  findSpec,
  messageOf,
  quote,
  separatorAdvice,
  valueOfText,
  type ParamSpec,
} from '@sims/core/internal';
import { parseYaml } from './parse-yaml';
import { isTable, Unquoted } from './unquoted';

// What a value means on the command line, in a config, in a plan, in a form and in a link. `spec` is the
// parameter's, and is missing for a model that is only a function.

const QUOTED = /^\s*("([^"\\]|\\.)*"|'([^']|'')*')\s*$/s;
const YAML_INTEGER = /^0(x[\da-fA-F]+|o[0-7]+)$/;
const YAML_INFINITY = /^([+-]?)\.(inf|Inf|INF)$/;

/** The value of a parameter that was typed on its own. A list or a table is YAML or JSON. Throws `INVALID_PARAM`. */
export function typedValue(text: string, spec: ParamSpec | undefined, name: string): unknown {
  // Text needs no quotes, so any that it has are its own. But `"null"` is how one writes that word.
  if (spec?.kind === 'text') return spec.nullable && text === '"null"' ? 'null' : wordValue(text, spec, name);
  if (spec?.nullable && text.trim() === '') return null;
  if (!isYaml(text, spec)) return wordValue(text, spec, name);
  try {
    return valueOfNode(parseYaml(text, name), spec, name);
  } catch (cause) {
    throw new SimsError('INVALID_PARAM', messageOf(cause), { param: name, cause });
  }
}

/** A table needs no outer braces, and a list no brackets, so that lines of a config can be pasted. */
function isYaml(text: string, spec: ParamSpec | undefined): boolean {
  if (/^\s*[[{]/.test(text) || QUOTED.test(text)) return true;
  if (spec?.kind === 'list') return /^\s*-\s/.test(text);
  return (spec?.kind === 'table' || spec?.kind === 'group') && /:\s/.test(text);
}

/** The text that `typedValue` reads as this value. */
export function valueText(value: unknown, spec: ParamSpec | undefined): string {
  if (typeof value !== 'string') return JSON.stringify(value);
  const isPlain = spec
    ? !(spec.nullable && value === 'null')
    : valueOfText(value) === value && !/^[[{"']|,\d{3}/.test(value) && !hasSeparators(value);
  return isPlain ? value : JSON.stringify(value);
}

/** A part of some parsed YAML, with each word read as what it is for. */
export function valueOfNode(node: unknown, spec: ParamSpec | undefined, name = ''): unknown {
  if (node instanceof Unquoted) return yamlWordValue(node.text, spec, name);
  if (Array.isArray(node))
    return node.map((item) => valueOfNode(item, spec?.kind === 'list' ? spec.item : undefined, name));
  if (!isTable(node)) return node;
  const prefix = name && `${name}.`;
  // YAML reads `{a:1}` as the name `a:1`, without a value.
  const [joined] =
    Object.entries(node).find(([key, part]) => part === null && /^[\p{L}\p{N}_.-]+:\S/u.test(key)) ?? [];
  if (joined !== undefined)
    throw new SimsError('INVALID_PARAM', `Put a space after the colon in ${quote(joined)}.`, {
      param: prefix + joined,
    });
  const table = Object.fromEntries(
    Object.entries(node).map(([key, part]) => [
      key,
      valueOfNode(part, spec && findSpec(spec, key), prefix + key),
    ]),
  );
  if (Object.keys(table).some((key) => key.includes('.'))) refuseRepeats(table, prefix);
  return table;
}

function wordValue(text: string, spec: ParamSpec | undefined, name: string): unknown {
  if (spec?.kind === 'text') return spec.nullable && text === 'null' ? null : text;
  // A schema would refuse it, but a function would be handed text.
  if (!spec && hasSeparators(text)) {
    const advice = separatorAdvice(text, 'number') ?? 'A list goes in brackets.';
    throw new SimsError('INVALID_PARAM', `${name} is ${quote(text)}. ${advice} Text goes in double quotes.`, {
      param: name,
    });
  }
  return exactly(valueOfText(text, spec), text, name);
}

/** Like `1,000` or `0,5`. With points alone, it may be a version or an address. */
function hasSeparators(text: string): boolean {
  if (/^\s*[\d.]+\s*$/.test(text)) return false;
  const isList = /^\s*[\d,]+\s*$/.test(text) && separatorAdvice(text, 'list') !== undefined;
  return isList || separatorAdvice(text, 'number') !== undefined;
}

/** A long id would arrive as another, and a tiny rate as 0. */
function exactly(value: unknown, text: string, name: string): unknown {
  if (typeof value !== 'number') return value;
  const word = text.trim();
  const isWhole = /^[+-]?\d+$/.test(word) || YAML_INTEGER.test(word);
  const isRounded = isWhole && BigInt(word) !== BigInt(value) && String(value) !== word;
  const isLost = value === 0 && /^[^e]*[1-9].*e/i.test(word) && !isWhole;
  if (!isRounded && !isLost) return value;
  const problem = `${name} is ${word}, which a number cannot hold: it would arrive as ${value}.`;
  throw new SimsError('INVALID_PARAM', `${problem} If it is text, put it in double quotes.`, { param: name });
}

/** YAML has a few notations of its own. */
function yamlWordValue(text: string, spec: ParamSpec | undefined, name: string): unknown {
  const isText = spec?.kind === 'text' || spec?.kind === 'choice';
  if (/^(~|null|Null|NULL)$/.test(text)) return null;
  if (!isText && YAML_INTEGER.test(text)) return exactly(Number(text), text, name);
  if (!isText && YAML_INFINITY.test(text)) return text.startsWith('-') ? -Infinity : Infinity;
  return wordValue(text, spec, name);
}

/** A dotted name may say again what a nested table says. */
export function refuseRepeats(table: object, prefix = '', seen = new Map<string, string>()): void {
  for (const [key, value] of Object.entries(table)) {
    const name = prefix + key;
    if (isTable(value)) refuseRepeats(value, `${name}.`, seen);
    else if ((seen.get(name) ?? JSON.stringify(value)) === JSON.stringify(value))
      seen.set(name, JSON.stringify(value));
    else throw new SimsError('INVALID_PARAM', `${quote(name)} is given twice.`, { param: name });
  }
}
