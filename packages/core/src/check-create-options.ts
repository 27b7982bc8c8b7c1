import { isTable } from './params/spec';
import { SimsError } from './sims-error';
import { nearestName, quote } from './text';

const USAGE = 'create({ seed: 1, params: { … } })';

/** Refuses what was meant as parameters, and would be ignored. Other keys pass, so that a save will do as options. */
export function checkCreateOptions(
  options: unknown,
  paramNames: readonly string[],
  hasPresets: boolean,
): void {
  if (!isTable(options))
    throw new SimsError(
      'INVALID_ARGUMENT',
      `create takes a seed, and any parameters under params: ${USAGE}.`,
    );
  for (const key in options) {
    if (key === 'seed' || key === 'params' || (key === 'preset' && hasPresets)) continue;
    const [head = ''] = key.split('.');
    // A short word is near too many others to be taken for a typo.
    const mayBeTypo = options.params === undefined && head.length > 4;
    const isMisplaced =
      paramNames.includes(head) || (mayBeTypo && nearestName(head, [...paramNames, 'params', 'parameters']));
    if (isMisplaced)
      throw new SimsError(
        'INVALID_ARGUMENT',
        `create has no ${quote(key)}. Parameters go under params: ${USAGE}.`,
      );
  }
}
