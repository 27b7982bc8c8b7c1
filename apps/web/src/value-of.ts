import { SimsError, type ParamSchema } from '@sims/core';

/** The text of a field or a link. It stays text for the schema to read, unless it is a list or a table. */
export function valueOf(schema: ParamSchema<unknown>, name: string, text: string): unknown {
  const spec = schema.find(name);
  if (spec?.kind === 'text') return text;
  if (spec?.nullable && text.trim() === '') return null;
  if (!/^\s*[[{]/.test(text)) return text;
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `${name} must be JSON, like [1, 2] or {"name": 3}, with all its brackets and quotes.`;
    throw new SimsError('INVALID_PARAM', message, { param: name, cause });
  }
}
