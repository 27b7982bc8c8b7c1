// A number of turns that no plan for a default game can beat.
//
// Every rest is taken to heal at the rate of the best haven that there could ever be, so a throw costs one
// turn plus its toll over that rate. Each home gets the best use of its share of the limited weapons, and
// every share is taken from the strongest of them. One move is counted for each other home with hostiles.

export function lowerBound({ homes, player, factors }) {
  const rate = Math.max(...homes.map(({ residents }) => residents.length));
  const stocks = ['SourStraws', 'ChocolateBars', 'NerdBombs'].map((kind) =>
    player.slots
      .filter((weapon) => weapon?.kind === kind)
      .flatMap((weapon) => new Array(weapon.usesLeft).fill(weapon))
      .sort((first, second) => second.modifier - first.modifier),
  );
  const fought = homes.filter(({ hostiles }) => hostiles > 0);
  const damage = (kind, weapon) => player.attack * weapon.modifier * factors[kind][weapon.kind];

  let totals = new Map([['0,0,0', { used: [0, 0, 0], cost: 0 }]]);
  for (const home of fought) {
    const next = new Map();
    for (const share of costsOfClearing(home, [...stocks, player.slots[0]], damage, rate)) {
      for (const total of totals.values()) {
        const used = total.used.map((count, kind) => count + share.used[kind]);
        if (used.every((count, kind) => count <= stocks[kind].length))
          keepCheaper(next, { used, cost: total.cost + share.cost });
      }
    }
    totals = next;
  }
  const throwsAndRests =
    Math.min(...[...totals.values()].map(({ cost }) => cost)) - (player.health - 1) / rate;
  return fought.filter((home) => home !== homes[0]).length + Math.max(0, throwsAndRests);
}

/** The least cost of clearing a home with each count of limited throws. The last of `stocks` is the kisses. */
function costsOfClearing({ residents }, stocks, damage, rate) {
  const cleared = new Map();
  let layer = [
    { used: [0, 0, 0, 0], cost: 0, healths: residents.map(({ hostile, health }) => (hostile ? health : 0)) },
  ];
  while (layer.length > 0) {
    const next = new Map();
    for (const state of layer) {
      stocks.forEach((stock, kind) => {
        const weapon = Array.isArray(stock) ? stock[state.used[kind]] : stock;
        if (!weapon) return;
        const healths = state.healths.map((health, index) => health - damage(residents[index].kind, weapon));
        const toll = residents.reduce(
          (sum, { attack }, index) => sum + (healths[index] > 0 ? attack : -1),
          0,
        );
        const after = {
          used: state.used.with(kind, state.used[kind] + 1),
          cost: state.cost + 1 + toll / rate,
          healths,
        };
        if (healths.some((health) => health > 0)) keepCheaper(next, after);
        else keepCheaper(cleared, { ...after, used: after.used.slice(0, -1) });
      });
    }
    layer = [...next.values()];
  }
  return cleared.values();
}

function keepCheaper(states, state) {
  const key = state.used.join();
  if (state.cost < (states.get(key)?.cost ?? Infinity)) states.set(key, state);
}
