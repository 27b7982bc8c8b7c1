import { matchName, quote, suggestName } from '../text';
import type { ParamProblem } from './spec';

/** The problem, if any, with the parameter `at`, whose value must be a `name` in `table`. `what` is such as `spell`. */
export function checkName(at: string, name: string, what: string, table: object): ParamProblem[] {
  const names = Object.keys(table);
  if (matchName(name, names)) return [];
  return [{ at, problem: `names no ${what}: ${quote(name)}. ${suggestName(name, names)}` }];
}
