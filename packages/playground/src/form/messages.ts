import type { SimsError } from '@sims/core';
import { isTable, joinName, type ParamSpec } from '@sims/core/internal';
import { isInlineAt, labelAt, labelOf } from './label-of';
import { namesAt, specAt, splitName, valueAt } from './param-values';
import { isSparse } from './shapes';

// A schema's messages are written for someone who types names. These are for someone who sees labels.

/** Text in quotes, or a name that may be dotted. */
const WORD = /"[^"]*"|\p{L}[\p{L}\p{N}]*(?:\.\p{L}[\p{L}\p{N}]*)*/gu;

/** The name of the innermost field or section that the form has for a parameter. */
export function placeOf(root: ParamSpec, draft: unknown, name: string): string {
  let place = '';
  for (const part of name.split('.')) {
    if (!partsOnShow(specAt(root, place)!, valueAt(draft, place)).includes(part)) break;
    place = joinName(place, part);
  }
  return isInlineAt(root, place) ? joinName(place, namesAt(draft, place)[0]!) : place;
}

function partsOnShow(spec: ParamSpec, value: unknown): string[] {
  if (spec.kind === 'group' && isTable(value) && !isSparse(spec)) return Object.keys(spec.fields);
  return namesAt(value, '').filter((part) => specAt(spec, part));
}

/** What to say at a place. At '', which is none, it gives the parameter's whole name. */
export function messageAt(root: ParamSpec, place: string, { param = '', message }: SimsError): string {
  if (param === '' || !message.startsWith(`${param} `)) return message;
  const label = place === param ? labelAt(root, place) : labelOf(param);
  return label + withLabels(root, param, message.slice(param.length));
}

/** Words about the parameter `name`, with labels for the others that they mention, and no `null`. */
export function withLabels(root: ParamSpec, name: string, text: string): string {
  const [parent] = splitName(name);
  return text.replace(WORD, (word, start: number) => {
    if (word === 'null') return 'empty';
    const isParam = [joinName(parent, word), word].some((other) => isField(root, other));
    // A name like `width` is a plain word too, unless its value follows it.
    const isName = /\p{Ll}\p{Lu}|\./u.test(word) || text.startsWith(' (', start + word.length);
    return isParam && isName ? labelOf(word) : word;
  });
}

/** A table would take any word for the name of an entry. */
function isField(root: ParamSpec, name: string): boolean {
  return specAt(root, splitName(name)[0])?.kind === 'group' && specAt(root, name) !== undefined;
}
