// Schelling's model: a household with too few of its own group around it moves to any empty home.
import { Agent, AgentSet, Grid, sceneOf, World, type Snapshot } from '@sims/agents';
import { defineModel, param, type ParamsOf, type Rng } from '@sims/core';

const fields = {
  size: param.integer('Homes a side', { default: 40, min: 2, max: 2000 }),
  households: param.integer('Half of them in each group', { default: 1300, min: 0, max: 4_000_000 }),
  radius: param.integer('How far a neighbourhood reaches', { default: 1, min: 1, max: 20 }),
  needs: param.integer('Neighbours of its group that a household needs', { default: 4, min: 0, max: 1000 }),
  steps: param.integer('Steps in a run', { default: 20, min: 0, max: 100_000 }),
};
type Params = ParamsOf<typeof fields>;

class Household extends Agent {
  happy = false;

  constructor(readonly group: 'blue' | 'orange') {
    super();
  }

  step({ grid, params }: Town): void {
    const alike = grid.countNeighbors(this, params.radius, (other) => other.group === this.group);
    this.happy = alike >= params.needs;
    if (!this.happy) grid.move(this, grid.randomEmptyCell());
  }
}

class Town extends World<Params> {
  readonly grid = new Grid<Household>(this.rng, {
    width: this.params.size,
    height: this.params.size,
    single: true,
  });
  readonly households = new AgentSet<Household>(this.rng);

  constructor(params: Params, rng: Rng) {
    super(params, rng);
    this.households.create(params.households, (index) =>
      this.grid.place(new Household(index % 2 === 0 ? 'blue' : 'orange'), this.grid.randomEmptyCell()),
    );
  }

  step(): void {
    this.households.forEachShuffled((household) => household.step(this));
  }

  view(): Snapshot<Household> & { time: number } {
    return { ...this.grid.snapshot(), time: this.time };
  }

  metrics(): { happy: number } {
    return { happy: this.households.count((household) => household.happy) };
  }
}

export default defineModel({
  id: 'segregation',
  rulesVersion: 1,
  params: param.group('A town', fields, {
    check: ({ size, households }) =>
      households < size * size
        ? undefined
        : { at: 'households', problem: `must be fewer than the ${size * size} homes.` },
  }),
  presets: {
    small: { meaning: 'The small standard benchmark', params: { households: 1000, needs: 3 } },
    large: {
      meaning: 'The large standard benchmark',
      params: { size: 100, households: 8000, radius: 2, needs: 8 },
    },
  },
  metrics: { happy: { kind: 'number', meaning: 'Households that stayed in the last step' } },
  fork: 'copy',
  start: (params, rng) => new Town(params, rng),
  show: {
    title: "Schelling's segregation",
    mostSteps: ({ steps }) => steps,
    agents: (view) => view.agents,
    scene: (view) =>
      sceneOf(view, {
        title: `Step ${view.time}`,
        by: 'group',
        looks: { blue: { color: '#0072b2' }, orange: { color: '#e69f00', shape: 'square' } },
      }),
  },
});
