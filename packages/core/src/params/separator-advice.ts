import { quote } from '../text';
import type { ParamSpec } from './spec';

const GROUPED = /^[+-]?[1-9]\d{0,2}([,.'’_\s])\d{3}(\1\d{3})*([.,]\d+)?$/;
const DECIMAL_COMMA = /^[+-]?\d+,\d+$/;
/** `100,200` is a fair list, but nobody means 1 and 0 by `1,000`. */
const THOUSANDS_IN_A_LIST = /(?<![\w"']|\d\.)[1-9]\d{0,2}(,\d{3})*,0\d\d(?![\w"'])/;
const MARKS: Readonly<Record<string, string>> = { ',': 'comma', '.': 'point', _: 'underscore' };

/** A sentence on the separator that makes a typed number, or a list of numbers, ambiguous. Nothing if none does. */
export function separatorAdvice(text: string, kind: ParamSpec['kind']): string | undefined {
  if (kind === 'list') {
    const [number] = THOUSANDS_IN_A_LIST.exec(text) ?? [];
    return (
      number &&
      `A comma separates values, and is no thousands separator: write ${quote(number)} as ${number.replaceAll(',', '')}, or put a space after the comma.`
    );
  }
  if (kind !== 'integer' && kind !== 'number') return undefined;
  const word = text.trim();
  const [, mark] = GROUPED.exec(word) ?? [];
  const isDecimalPoint = kind === 'number' && mark === '.' && /^[^.]*\.\d+$/.test(word);
  if (mark && !isDecimalPoint) {
    const name = MARKS[mark] ?? (/\s/.test(mark) ? 'space' : 'apostrophe');
    const plain = word.replaceAll(mark, '').replace(',', '.');
    return `Write ${plain} without the ${name}: a number takes no thousands separator.`;
  }
  return DECIMAL_COMMA.test(word)
    ? `Write ${word.replace(',', '.')}: the decimal separator is a point, not a comma.`
    : undefined;
}
