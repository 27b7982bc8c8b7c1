import { SimsError } from '../sims-error';
import { plainName, quote } from '../text';
import { findSpec, isTable, joinName, type ParamSpec } from './spec';

/**
 * Refuses a layer that gives one parameter two values, under two spellings of a kind's name. One spelling
 * may come twice, as in `{ ...params, 'monsters.ghoul.weight': 2 }`, where the later is plainly meant.
 */
export function refuseTwoSpellings(root: ParamSpec, layer: unknown): void {
  const seen = new Map<string, { readonly name: string; readonly value: unknown }>();

  const visit = (spec: ParamSpec | undefined, value: unknown, name: string, meant: string): void => {
    if (isTable(value)) {
      for (const [key, inner] of Object.entries(value)) {
        const [head = '', ...rest] = key.split('.');
        const part = rest.length > 0 ? { [rest.join('.')]: inner } : inner;
        const word = spec?.kind === 'table' ? plainName(head) : head;
        if (spec) visit(findSpec(spec, head), part, joinName(name, head), joinName(meant, word));
      }
      return;
    }
    const other = seen.get(meant);
    if (other && other.name !== name && JSON.stringify(other.value) !== JSON.stringify(value)) {
      const message = `${quote(other.name)} and ${quote(name)} are one parameter, given twice.`;
      throw new SimsError('INVALID_PARAM', message, { param: name });
    }
    if (value !== undefined) seen.set(meant, { name, value });
  };
  visit(root, layer, '', '');
}
