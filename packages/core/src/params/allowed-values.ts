import { formatNumber, listOf } from '../text';
import type { ParamSpec } from './spec';

/** What a parameter may be, in words: `a whole number from 0 to 1,000`. */
export function allowedValues(spec: ParamSpec): string {
  return describeKind(spec) + (spec.nullable ? ', or null' : '');
}

function describeKind(spec: ParamSpec): string {
  switch (spec.kind) {
    case 'integer':
    case 'number': {
      const noun = `${spec.kind === 'integer' ? 'a whole' : 'a'} ${spec.percent ? 'percentage' : 'number'}`;
      return noun + describeRange(spec.min, spec.max);
    }
    case 'boolean':
      return 'true or false';
    case 'text':
      return spec.maxLength === undefined ? 'text' : `text of at most ${spec.maxLength} characters`;
    case 'choice':
      return listOf(spec.choices, 'or');
    case 'list': {
      if (spec.minLength !== undefined && spec.minLength === spec.maxLength)
        return `a list of ${spec.minLength}`;
      const length = describeRange(spec.minLength, spec.maxLength);
      return length ? `a list with a length${length}` : 'a list';
    }
    case 'group':
      return `a table with ${listOf(Object.keys(spec.fields))}`;
    case 'table':
      return 'a table of entries by name';
  }
}

function describeRange(min: number | undefined, max: number | undefined): string {
  if (min !== undefined && max !== undefined) return ` from ${formatNumber(min)} to ${formatNumber(max)}`;
  if (min !== undefined) return ` of ${formatNumber(min)} or more`;
  if (max !== undefined) return ` of at most ${formatNumber(max)}`;
  return '';
}
