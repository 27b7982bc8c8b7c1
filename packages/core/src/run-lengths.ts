import type { Action } from './contract';

/** Run-length encoding: `east, east, attack 1` is `east` twice and `attack 1` once. */
export function runLengths(actions: readonly Action[]): [action: Action, count: number][] {
  const runs: [Action, number][] = [];
  for (const action of actions) {
    const last = runs.at(-1);
    if (last?.[0] === action) last[1]++;
    else runs.push([action, 1]);
  }
  return runs;
}
