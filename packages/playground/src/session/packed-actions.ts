import { NEXT, type Action, type Move } from '@sims/core';
import { formatNumber, invalidArgument, runLengths } from '@sims/core/internal';

const MOST_ACTIONS = 1_000_000;

/** `east,attack 2*3`. An action's own commas and stars are percent-encoded. */
export function packActions(actions: readonly Action[]): string {
  const escaped = (action: Action): string =>
    action.replace(/[%*,]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return runLengths(actions)
    .map(([action, count]) => escaped(action) + (count > 1 ? `*${count}` : ''))
    .join();
}

export function unpackActions(text: string): Action[] {
  const actions: Action[] = [];
  for (const { action, count } of runsIn(text)) {
    if (actions.length + count > MOST_ACTIONS)
      throw invalidArgument(`It has more than ${formatNumber(MOST_ACTIONS)} actions.`);
    for (let left = count; left > 0; left--) actions.push(action);
  }
  return actions;
}

export function countPacked(text: string): number {
  return runsIn(text).reduce((sum, { count }) => sum + count, 0);
}

/** Whether the packed actions `text` begin with all those of `start`. */
export function beginsWith(text: string, start: string): boolean {
  const runs = runsIn(text);
  return runsIn(start).every(({ action, count }, index, { length }) => {
    const run = runs[index];
    return run?.action === action && (index === length - 1 ? run.count >= count : run.count === count);
  });
}

/** Whether packed actions hold no choice, so that a run's link alone repeats them. */
export function isOnlyWatched(text: string): boolean {
  return runsIn(text).every(({ action }) => action === NEXT);
}

function runsIn(text: string): { action: Action; count: number }[] {
  return (text === '' ? [] : text.split(',')).map((run) => {
    const [, escaped = run, count = '1'] = /^([^*]*)\*(\d+)$/.exec(run) ?? [];
    return { action: escaped.replace(/%2[5ac]/g, decodeURIComponent), count: Number(count) };
  });
}

/** `0-2,5-3`: each move's `at` and `count`. A page has no use for the command as it was typed. */
export function packMoves(moves: readonly Move[] = []): string {
  return moves.map(({ at, count }) => `${at}-${count}`).join();
}

export function unpackMoves(text: string): Move[] {
  if (!/^(\d+-\d+(,|$))*$/.test(text)) throw invalidArgument('Its moves cannot be read.');
  return [...text.matchAll(/(\d+)-(\d+)/g)].map(([, at, count]) => ({
    at: Number(at),
    count: Number(count),
  }));
}
