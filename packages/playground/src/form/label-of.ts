import { capitalize, type ParamSpec } from '@sims/core/internal';
import { specAt, splitName } from './param-values';
import { isInline } from './shapes';

/** `Bite chance` for `biteChance`, and `Health, min` for `health.min`. */
export function labelOf(name: string): string {
  return capitalize(
    name
      .replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ')
      .replaceAll('.', ', ')
      .toLowerCase(),
  );
}

/** Whether a parameter is a small group inside another, whose fields stand among their parent's. */
export function isInlineAt(root: ParamSpec, name: string): boolean {
  const spec = specAt(root, name);
  const [parent] = splitName(name);
  return name !== '' && spec !== undefined && isInline(spec) && specAt(root, parent)?.kind === 'group';
}

/** What the form calls a parameter, within its section: `Health, min`, or `Party 1` for the first of a list. */
export function labelAt(root: ParamSpec, name: string): string {
  const [parent, part] = splitName(name);
  if (specAt(root, parent)?.kind === 'list') {
    const list = labelAt(root, parent);
    return `${list}${/\d$/.test(list) ? ',' : ''} ${Number(part) + 1}`;
  }
  return labelOf(isInlineAt(root, parent) ? `${splitName(parent)[1]}.${part}` : part);
}
