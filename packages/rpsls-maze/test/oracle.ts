import { bestGesture } from '@sims/rpsls-maze';

/** Best play by plain recursion over whole sets of cleared cells, a round at a time. It shares nothing with the solver. */
export function chanceOfWinning({ size, cells, start, hero, duel, roundDamage, physicists }, detours) {
  const middle = (size + 1) / 2;
  const all = cells.flatMap((text, row) =>
    [...text].map((letter, column) => ({ letter, row: row + 1, column: column + 1 })),
  );
  const apart = (first, second) => Math.abs(first.row - second.row) + Math.abs(first.column - second.column);
  const far = (cell) => apart(cell, { row: middle, column: middle });
  const needed = (cleared) => Math.min(...(cleared.length > 0 ? cleared : [start]).map(far)) - 1;
  const memo = new Map();
  const remember = (key, work) => (memo.has(key) ? memo : memo.set(key, work())).get(key);
  const keyOf = (cleared) =>
    cleared
      .map((cell) => all.indexOf(cell))
      .sort()
      .join();

  const fight = (cleared, edge, health, theirs) => {
    if (health <= 0) return 0;
    if (theirs <= 0) return explore(cleared, health - theirs);
    return (
      edge * fight(cleared, edge, health, theirs - roundDamage) +
      (1 - edge) * fight(cleared, edge, health - roundDamage, theirs)
    );
  };
  const explore = (cleared, health) =>
    remember(`${keyOf(cleared)} ${health}`, () => {
      if (needed(cleared) === 0) return 1;
      const mostDuels = Math.max(needed([]) + detours, cleared.length + needed(cleared));
      const open = all.filter(
        (cell) =>
          !cleared.includes(cell) &&
          (cleared.length > 0 ? cleared : [start]).some((one) => apart(one, cell) === 1),
      );
      const chances = open.map((cell) => {
        const [next, { chances: habits, health: theirs }] = [[...cleared, cell], physicists[cell.letter]];
        return next.length + needed(next) > mostDuels
          ? 0
          : fight(next, bestGesture(habits).edge, health, theirs);
      });
      return Math.max(...chances);
    });

  const cleared = all.filter(({ letter }) => letter === '.');
  if (!duel) return explore(cleared, hero.health);
  return fight(
    [...cleared, all.find((cell) => apart(cell, hero.address) === 0)],
    bestGesture(duel.chances).edge,
    hero.health,
    duel.health,
  );
}
