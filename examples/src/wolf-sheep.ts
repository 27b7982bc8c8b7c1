// Sheep eat grass, and wolves eat sheep. Every step costs energy, and an animal shares its energy with its young.
import { Agent, AgentSet, Grid, Layer, sceneOf, World, type Snapshot } from '@sims/agents';
import { defineModel, param, type ParamsOf, type Rng } from '@sims/core';

const fields = {
  size: param.integer('Cells a side', { default: 50, min: 1, max: 5000 }),
  initialSheep: param.integer('Sheep at the start', { default: 250, min: 0, max: 5_000_000 }),
  initialWolves: param.integer('Wolves at the start', { default: 50, min: 0, max: 5_000_000 }),
  sheepBirths: param.number('Chance that a sheep breeds in a step', { default: 0.2, min: 0, max: 1 }),
  wolfBirths: param.number('Chance that a wolf breeds in a step', { default: 0.05, min: 0, max: 1 }),
  sheepMeal: param.integer('Energy that grass gives a sheep', { default: 5, min: 1, max: 100 }),
  wolfMeal: param.integer('Energy that a sheep gives a wolf', { default: 13, min: 1, max: 100 }),
  regrowth: param.integer('Steps that grass takes to grow', { default: 20, min: 1, max: 1000 }),
  steps: param.integer('Steps in a run', { default: 100, min: 0, max: 100_000 }),
};
type Params = ParamsOf<typeof fields>;

abstract class Animal extends Agent {
  energy = 0;

  constructor(energy: number) {
    super();
    this.energy = energy;
  }

  protected roam(grid: Grid): void {
    grid.move(this, grid.randomNeighborCell(this.cell));
    this.energy -= 1;
  }
}

class Sheep extends Animal {
  readonly kind = 'sheep';

  step({ grid, grass, sheep, params, rng }: Meadow): void {
    this.roam(grid);
    if (grass.get(this.cell) === 0) {
      grass.set(this.cell, params.regrowth);
      this.energy += params.sheepMeal;
    }
    if (this.energy < 1) this.die();
    else if (rng.chance(params.sheepBirths)) {
      this.energy /= 2;
      sheep.add(grid.place(new Sheep(this.energy), this.cell));
    }
  }
}

class Wolf extends Animal {
  readonly kind = 'wolf';

  step({ grid, wolves, params, rng }: Meadow): void {
    this.roam(grid);
    const prey = grid.pickNeighbor(this, 0, (other) => other.kind === 'sheep');
    if (prey) {
      prey.die();
      this.energy += params.wolfMeal;
    }
    if (this.energy < 0) this.die();
    else if (rng.chance(params.wolfBirths)) {
      this.energy /= 2;
      wolves.add(grid.place(new Wolf(this.energy), this.cell));
    }
  }
}

class Meadow extends World<Params> {
  readonly grid = new Grid<Sheep | Wolf>(this.rng, { width: this.params.size, height: this.params.size });
  /** The steps until each cell's grass has grown. Half of it has at the start. */
  readonly grass = new Layer(this.grid, () =>
    this.rng.chance(0.5) ? 0 : this.rng.int(1, this.params.regrowth),
  );
  readonly sheep = new AgentSet<Sheep>(this.rng);
  readonly wolves = new AgentSet<Wolf>(this.rng);

  constructor(params: Params, rng: Rng) {
    super(params, rng);
    const { grid, sheep, wolves } = this;
    const { initialSheep, initialWolves, sheepMeal, wolfMeal } = params;
    sheep.create(initialSheep, () => grid.place(new Sheep(rng.int(1, 2 * sheepMeal)), grid.randomCell()));
    wolves.create(initialWolves, () => grid.place(new Wolf(rng.int(1, 2 * wolfMeal)), grid.randomCell()));
  }

  step(): void {
    this.sheep.forEachShuffled((sheep) => sheep.step(this));
    this.wolves.forEachShuffled((wolf) => wolf.step(this));
    this.grass.addToAll(-1, { min: 0 });
  }

  view(): Snapshot<Sheep | Wolf> & { time: number; grass: Float64Array } {
    return { ...this.grid.snapshot(), time: this.time, grass: this.grass.snapshot() };
  }

  metrics(): { sheep: number; wolves: number } {
    return { sheep: this.sheep.size, wolves: this.wolves.size };
  }
}

export default defineModel({
  id: 'wolf-sheep',
  rulesVersion: 1,
  params: param.group('A meadow', fields),
  presets: {
    small: {
      meaning: 'The small standard benchmark',
      params: { size: 25, initialSheep: 60, initialWolves: 40, wolfBirths: 0.1 },
    },
    large: {
      meaning: 'The large standard benchmark',
      params: {
        size: 100,
        initialSheep: 1000,
        initialWolves: 500,
        sheepBirths: 0.4,
        wolfBirths: 0.2,
        regrowth: 10,
      },
    },
  },
  metrics: {
    sheep: { kind: 'number', meaning: 'Living sheep' },
    wolves: { kind: 'number', meaning: 'Living wolves' },
  },
  fork: 'copy',
  start: (params, rng) => new Meadow(params, rng),
  show: {
    title: 'Wolves and sheep',
    mostSteps: ({ steps }) => steps,
    agents: (view) => view.agents,
    scene: (view) =>
      sceneOf(view, {
        title: `Step ${view.time}`,
        by: 'kind',
        looks: { wolf: { color: '#222222', shape: 'triangle' }, sheep: { color: '#0072b2' } },
        raster: { label: 'steps until grass', values: view.grass, colors: ['#a6d785', '#f3ead3'] },
      }),
  },
});
