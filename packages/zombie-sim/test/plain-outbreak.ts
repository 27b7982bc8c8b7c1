// The outbreak as the manual tells it: an object for each agent, a step at a time, and every pair compared.
// It shares nothing with the engine.
export const DIRECTIONS = [-1, 0, 1]
  .flatMap((dx) => [-1, 0, 1].map((dy) => [dx, dy]))
  .filter(([dx, dy]) => dx || dy);
const GAINS = { food: 'foodGain', water: 'waterGain', medkits: 'medkitGain' };

export const covers = (area, { x, y }) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
const holds = ({ at = 0, until = Infinity }, timestep) => at <= timestep && timestep <= until;
const touch = (first, second) => Math.abs(first.x - second.x) <= 1 && Math.abs(first.y - second.y) <= 1;

/** Draws cells until one is free. */
export function plainStart(params, rng) {
  const walls = Object.values(params.walls).filter((wall) => holds(wall, 0));
  const place = (thing) => {
    const area = params.start[thing] ?? { x: 0, y: 0, ...params };
    const cell = { x: rng.below(params.width), y: rng.below(params.height) };
    return covers(area, cell) && !walls.some((wall) => covers(wall, cell)) ? cell : place(thing);
  };
  const some = (thing, more = () => ({})) =>
    Array.from({ length: params[thing] }, () => ({ ...place(thing), ...more() }));
  const health = params.startHealth;
  return {
    humans: some('humans', () => ({ health, age: rng.int(params.minAge, params.maxAge) })),
    zombies: some('zombies', () => ({ health })),
    ...Object.fromEntries(Object.keys(GAINS).map((thing) => [thing, some(thing)])),
  };
}

function rulesAt(params, timestep) {
  const rules = { ...params };
  for (let began = 0; began <= timestep; began++) {
    for (const one of Object.values(params.interventions))
      if (one.at === began && holds(one, timestep)) Object.assign(rules, one.set);
  }
  return rules;
}

/** Changes `town`. `choose` gives the direction and the steps of an agent's walk. */
export function plainTimestep(
  town,
  params,
  timestep,
  rng,
  choose = (_, range) => [...rng.pick(DIRECTIONS), rng.int(0, range)],
) {
  const rules = rulesAt(params, timestep);
  const walk = (agent, range) => {
    const [dx, dy, steps] = choose(agent, range);
    const walls = Object.values(params.walls).filter((wall) => holds(wall, timestep) && !covers(wall, agent));
    for (let walked = 0; ; walked++) {
      const next = { x: agent.x + dx, y: agent.y + dy };
      if (
        walked === steps ||
        !covers({ x: 0, y: 0, ...params }, next) ||
        walls.some((wall) => covers(wall, next))
      )
        return walked;
      Object.assign(agent, next);
    }
  };
  for (const human of town.humans) {
    human.health -= walk(human, rules.humanRange) * rules.stepCost;
    human.age++;
  }
  for (const zombie of town.zombies) walk(zombie, rules.zombieRange);
  const humans = town.humans.filter(({ health, age }) => health > 0 && age <= rules.lifespan);
  const { zombies } = town;

  const pairs = (all) =>
    all.flatMap((first, index) =>
      all
        .slice(index + 1)
        .filter((second) => touch(first, second))
        .map((second) => [first, second]),
    );
  for (const pair of pairs(humans)) {
    const changes = rng.chance(rules.selfishChance)
      ? rng.shuffled([rules.theft, -rules.theft])
      : [rules.help, rules.help];
    for (const [index, human] of pair.entries()) human.health += changes[index];
  }
  for (const zombie of pairs(zombies).flat()) zombie.health -= rules.zombieBite;
  const [bitten, slain] = [new Set(), new Set()];
  for (const human of humans) {
    for (const zombie of zombies.filter((one) => touch(human, one))) {
      if (!rng.chance(rules.biteChance)) slain.add(zombie);
      else if (!rng.chance(rules.immunity)) bitten.add(human);
    }
    for (const [thing, gain] of Object.entries(GAINS))
      human.health += rules[gain] * town[thing].filter((item) => touch(human, item)).length;
  }

  const left = humans.filter(({ health }) => health > 0);
  const turned = left
    .filter((human) => bitten.has(human))
    .map(({ id, x, y, health }) => ({ id, x, y, health }));
  town.humans = left.filter((human) => !bitten.has(human));
  town.zombies = [...zombies.filter((zombie) => zombie.health > 0 && !slain.has(zombie)), ...turned];
}
