import { findSpec, type ParamSpec } from '@sims/core/internal';
import { valueText } from './typed-value';

/** The `--set` options that give these values, which are by dotted name. `root` is the model's spec, if it has one. */
export function setOptions(values: Readonly<Record<string, unknown>>, root: ParamSpec | undefined): string[] {
  return Object.entries(values).flatMap(([name, value]) => [
    '--set',
    `${name}=${valueText(value, root && findSpec(root, name))}`,
  ]);
}
