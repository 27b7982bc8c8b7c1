import type { Model } from './contract';
import { isTable, type GroupSpec } from './params/spec';
import { invalidArgument } from './sims-error';
import { nearestName, quote } from './text';

const USAGE = 'create({ seed: 1, params: { … } })';
/** A shorter word is near too many others to be taken for a typo. */
const SHORTEST_TYPO = 5;

/** Refuses what was meant as parameters, and would be ignored. Other keys pass, so that a save will do as options. */
export function checkCreateOptions(options: unknown, model: Pick<Model, 'params' | 'presets'>): void {
  if (!isTable(options))
    throw invalidArgument(`create takes a seed, and any parameters under params: ${USAGE}.`);
  for (const key in options) {
    if (key === 'seed' || key === 'params' || key === 'diceChanges') continue;
    if (key === 'preset' && Object.keys(model.presets).length > 0) continue;
    const paramNames = Object.keys((model.params.spec as GroupSpec).fields);
    const [head = ''] = key.split('.');
    const mayBeTypo = options.params === undefined && head.length >= SHORTEST_TYPO;
    const isMisplaced =
      paramNames.includes(head) || (mayBeTypo && nearestName(head, [...paramNames, 'params', 'parameters']));
    if (isMisplaced)
      throw invalidArgument(`create has no ${quote(key)}. Parameters go under params: ${USAGE}.`);
  }
}
