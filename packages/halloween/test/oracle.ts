/**
 * Whether a tiny game can be won, by trying every action in every position that can be reached. It shares
 * nothing with the solver. More health is never worse, so each position keeps only its greatest.
 */
export function canBeWon({ player, homes, factors, maxHealth }) {
  const best = new Map();
  const queue = [];
  const reach = (state, health) => {
    const key = `${state.at} ${state.healths} ${state.uses}`;
    // No tiny game takes this much, so it stands for health without end.
    const capped = Math.min(health, maxHealth ?? 1e6);
    if (capped <= (best.get(key) ?? 0)) return;
    best.set(key, capped);
    queue.push([state, capped, key]);
  };
  const toll = (at, healths) =>
    homes[at].residents.reduce(
      (sum, one, index) => sum + (healths[at][index] > 0 ? one.attack : -one.candy),
      0,
    );

  const start = {
    at: player.home.column - 1,
    healths: homes.map(({ residents }) => residents.map(({ hostile, health }) => (hostile ? health : 0))),
    uses: player.slots.map((weapon) => (weapon ? weapon.usesLeft : 0)),
  };
  if (player.health > 0) queue.push([start, player.health]);
  for (const [state, health, key] of queue) {
    if (health < best.get(key)) continue;
    const { at, healths, uses } = state;
    if (healths.flat().every((left) => left === 0)) return true;
    for (const to of [at - 1, at + 1]) if (homes[to]) reach({ ...state, at: to }, health);
    reach(state, health - toll(at, healths) * (toll(at, healths) < 0 ? 1e6 : 1));
    for (const [slot, weapon] of player.slots.entries()) {
      if (uses[slot] === 0) continue;
      const hit = (left, index) =>
        Math.max(
          0,
          left - player.attack * weapon.modifier * factors[homes[at].residents[index].kind][weapon.kind],
        );
      const after = healths.with(at, healths[at].map(hit));
      if (after.flat().every((left) => left === 0)) return true;
      reach(
        { at, healths: after, uses: uses.with(slot, uses[slot] && uses[slot] - 1) },
        health - toll(at, after),
      );
    }
  }
  return false;
}

/** The fewest turns that win a tiny game, by trying every action on the real engine, a turn at a time. */
export function fewestTurns(start) {
  const healthiest = new Map();
  for (let games = [start], turns = 0; games.length > 0; turns++) {
    if (games.some((game) => game.metrics().won)) return turns;
    games = games.flatMap((game) =>
      game.actions().flatMap((action) => {
        const next = game.fork();
        next.step(action);
        const { player, homes } = next.view();
        const healths = homes.map(({ residents }) =>
          residents.map(({ health, hostile }) => hostile && health),
        );
        const key = JSON.stringify([player.home, player.slots, healths]);
        if (player.health <= (healthiest.get(key) ?? 0)) return [];
        healthiest.set(key, player.health);
        return [next];
      }),
    );
  }
}
