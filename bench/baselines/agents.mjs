// The three models of JuliaDynamics/ABMFrameworksComparison by hand, with an object for each agent and no library:
// a yardstick for speed and outcomes. It is written for speed alone, and is no example of style.

function seeded(state) {
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let z = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    z = Math.imul(z ^ (z >>> 13), 0xc2b2ae35);
    return ((z ^ (z >>> 16)) >>> 0) / 2 ** 32;
  };
}

function shuffle(list, random) {
  for (let i = list.length - 1; i > 0; i--) {
    const j = Math.floor(random() * (i + 1));
    const held = list[i];
    list[i] = list[j];
    list[j] = held;
  }
  return list;
}

function schelling([side, count, radius, need], seed) {
  const random = seeded(seed);
  const cells = new Array(side * side).fill(null);
  const free = shuffle([...cells.keys()], random);
  const agents = Array.from({ length: count }, (_, id) => ({ at: free.pop(), group: id % 2, happy: false }));
  for (const agent of agents) cells[agent.at] = agent;
  for (let step = 0; step < 20; step++)
    for (const agent of shuffle(agents, random)) {
      const x = agent.at % side,
        y = Math.floor(agent.at / side);
      let alike = -1;
      for (let v = Math.max(0, y - radius); v <= Math.min(side - 1, y + radius); v++)
        for (let u = Math.max(0, x - radius); u <= Math.min(side - 1, x + radius); u++)
          if (cells[v * side + u]?.group === agent.group) alike++;
      agent.happy = alike >= need;
      if (agent.happy) continue;
      const slot = Math.floor(random() * free.length),
        to = free[slot];
      free[slot] = agent.at;
      cells[agent.at] = null;
      agent.at = to;
      cells[to] = agent;
    }
  return { happy: agents.filter(({ happy }) => happy).length };
}

function wolfSheep([side, flock, pack, sheepBirth, wolfBirth, regrowth, steps = 100], seed) {
  const random = seeded(seed),
    below = (n) => Math.floor(random() * n);
  const grass = Int32Array.from({ length: side * side }, () => (random() < 0.5 ? 0 : 1 + below(regrowth)));
  const herd = (count, gain) =>
    Array.from({ length: count }, () => ({
      x: below(side),
      y: below(side),
      energy: 1 + below(2 * gain),
      alive: true,
      next: null,
    }));
  let sheep = herd(flock, 5),
    wolves = herd(pack, 13);
  const pens = new Array(side * side).fill(null);
  const walk = (animal) => {
    for (;;) {
      const x = animal.x + below(3) - 1,
        y = animal.y + below(3) - 1;
      if (x < 0 || y < 0 || x >= side || y >= side || (x === animal.x && y === animal.y)) continue;
      animal.x = x;
      animal.y = y;
      animal.energy--;
      return y * side + x;
    }
  };
  const breed = (animal, chance, into) => {
    into.push(animal);
    if (random() >= chance) return;
    animal.energy /= 2;
    into.push({ x: animal.x, y: animal.y, energy: animal.energy, alive: true, next: null });
  };
  for (let step = 0; step < steps; step++) {
    const grazed = [],
      hunted = [];
    for (const one of shuffle(sheep, random)) {
      const at = walk(one);
      if (grass[at] === 0) {
        one.energy += 5;
        grass[at] = regrowth;
      }
      if (one.energy >= 1) breed(one, sheepBirth, grazed);
    }
    pens.fill(null);
    for (const one of grazed) {
      one.next = pens[one.y * side + one.x];
      pens[one.y * side + one.x] = one;
    }
    for (const one of shuffle(wolves, random)) {
      const at = walk(one),
        prey = pens[at];
      if (prey) {
        prey.alive = false;
        pens[at] = prey.next;
        one.energy += 13;
      }
      if (one.energy >= 0) breed(one, wolfBirth, hunted);
    }
    sheep = grazed.filter(({ alive }) => alive);
    wolves = hunted;
    for (let at = 0; at < grass.length; at++) if (grass[at] > 0) grass[at]--;
  }
  return { sheep: sheep.length, wolves: wolves.length };
}

function flocking([side, count, sight], seed) {
  const random = seeded(seed),
    across = Math.floor(side / sight),
    half = side / 2;
  const bins = Array.from({ length: across * across }, () => []),
    lane = (at) => Math.min(across - 1, Math.floor((at * across) / side));
  const birds = Array.from({ length: count }, () => {
    const turn = random() * 2 * Math.PI;
    return { x: random() * side, y: random() * side, vx: Math.cos(turn), vy: Math.sin(turn) };
  });
  const binOf = (bird) => bins[lane(bird.y) * across + lane(bird.x)],
    short = (d) => {
      if (d > half) return d - side;
      return d < -half ? d + side : d;
    };
  for (const bird of birds) binOf(bird).push(bird);
  for (let step = 0; step < 100; step++)
    for (const bird of shuffle(birds, random)) {
      let seen = 0,
        x = 0,
        y = 0;
      const column = lane(bird.x),
        row = lane(bird.y),
        from = binOf(bird);
      for (let v = -1; v <= 1; v++)
        for (let u = -1; u <= 1; u++)
          for (const other of bins[
            ((row + v + across) % across) * across + ((column + u + across) % across)
          ]) {
            const dx = short(other.x - bird.x),
              dy = short(other.y - bird.y),
              square = dx * dx + dy * dy;
            if (other === bird || square > sight * sight) continue;
            const pull = square < 1 ? 0.015 : 0.03;
            seen++;
            x += pull * dx + 0.05 * other.vx;
            y += pull * dy + 0.05 * other.vy;
          }
      x = bird.vx + x / (seen || 1);
      y = bird.vy + y / (seen || 1);
      const length = Math.sqrt(x * x + y * y);
      bird.vx = x / length;
      bird.vy = y / length;
      bird.x = (bird.x + bird.vx + side) % side;
      bird.y = (bird.y + bird.vy + side) % side;
      if (binOf(bird) !== from) {
        from[from.indexOf(bird)] = from.at(-1);
        from.pop();
        binOf(bird).push(bird);
      }
    }
  return {
    alignment:
      Math.hypot(
        birds.reduce((sum, { vx }) => sum + vx, 0),
        birds.reduce((sum, { vy }) => sum + vy, 0),
      ) / count,
  };
}

export const SKETCHES = {
  segregation: { run: schelling, small: [40, 1000, 1, 3], large: [100, 8000, 2, 8] },
  'wolf-sheep': { run: wolfSheep, small: [25, 60, 40, 0.2, 0.1, 20], large: [100, 1000, 500, 0.4, 0.2, 10] },
  flocking: { run: flocking, small: [100, 200, 5], large: [150, 400, 15] },
};
