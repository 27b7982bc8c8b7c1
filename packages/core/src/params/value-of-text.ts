import { matchName } from '../text';
import { separatorAdvice } from './separator-advice';
import type { ParamSpec } from './spec';

const DECIMAL = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/;
const BOOLEANS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

/**
 * What a typed text stands for, wherever it was typed. What does not read as the spec's kind stays text,
 * for the schema to refuse. Without a spec, whatever reads as a number, `true`, `false` or `null` is one.
 */
export function valueOfText(text: string, spec?: ParamSpec): unknown {
  if (spec?.kind === 'text') return text;
  const word = text.trim().toLowerCase();
  if (word === 'null' && (!spec || spec.nullable)) return null;
  switch (spec?.kind) {
    case undefined:
      if (word === 'true' || word === 'false') return word === 'true';
      return numberOf(word) ?? text.trim();
    case 'integer':
    case 'number': {
      const digits = spec.percent && word.endsWith('%') ? word.slice(0, -1).trimEnd() : word;
      return separatorAdvice(digits, spec.kind) ? text : (numberOf(digits) ?? text);
    }
    case 'boolean':
      return BOOLEANS.get(word) ?? text;
    case 'choice':
      return matchName(word, spec.choices) ?? text;
    case 'list':
      return spec.item.kind !== 'text' && separatorAdvice(word, 'list')
        ? text
        : text.split(',').map((item) => item.trim());
    default:
      return text;
  }
}

function numberOf(word: string): number | undefined {
  const number = Number(word);
  if (!DECIMAL.test(word) || !Number.isFinite(number)) return undefined;
  // JSON has no -0.
  return number || 0;
}
