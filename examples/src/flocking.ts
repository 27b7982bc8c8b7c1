// Reynolds's boids: a bird steers towards those in sight, away from those too near, and the way that they fly.
import { Agent, AgentSet, sceneOf, Space, Vector, World, type Snapshot } from '@sims/agents';
import { defineModel, param, type ParamsOf, type Rng } from '@sims/core';

const fields = {
  size: param.number('The side of the sky', { default: 100, min: 1, max: 100_000 }),
  birds: param.integer('Birds', { default: 200, min: 1, max: 1_000_000 }),
  sight: param.number('How far a bird sees', { default: 10, min: 0, max: 1000 }),
  spacing: param.number('How near is too near', { default: 1, min: 0, max: 1000 }),
  cohere: param.number('The pull towards the others', { default: 0.03, min: 0, max: 1 }),
  separate: param.number('The push from those too near', { default: 0.015, min: 0, max: 1 }),
  match: param.number('The pull to fly as the others do', { default: 0.3, min: 0, max: 1 }),
  steps: param.integer('Steps in a run', { default: 100, min: 0, max: 100_000 }),
};
type Params = ParamsOf<typeof fields>;

class Bird extends Agent {
  constructor(readonly heading: Vector) {
    super();
  }

  step({ sky, params }: Flock): void {
    const steering = new Vector();
    const seen = sky.forEachNeighbor(this, params.sight, (other, way) => {
      steering.add(way, params.cohere).add(other.heading, params.match);
      if (way.length < params.spacing) steering.add(way, -params.separate);
    });
    if (seen > 0) this.heading.add(steering, 1 / seen).normalize();
    sky.moveBy(this, this.heading);
  }
}

class Flock extends World<Params> {
  readonly sky = new Space<Bird>(this.rng, {
    width: this.params.size,
    height: this.params.size,
    torus: true,
  });
  readonly birds = new AgentSet<Bird>(this.rng);

  constructor(params: Params, rng: Rng) {
    super(params, rng);
    this.birds.create(params.birds, () =>
      this.sky.place(new Bird(Vector.randomDirection(rng)), this.sky.randomPoint()),
    );
  }

  step(): void {
    this.birds.forEachShuffled((bird) => bird.step(this));
  }

  view(): Snapshot<Bird> & { time: number } {
    return { ...this.sky.snapshot(), time: this.time };
  }

  metrics(): { alignment: number } {
    const total = new Vector();
    this.birds.forEach((bird) => total.add(bird.heading));
    return { alignment: total.length / this.birds.size };
  }
}

export default defineModel({
  id: 'flocking',
  rulesVersion: 1,
  params: param.group('A flock', fields),
  presets: {
    small: { meaning: 'The small standard benchmark', params: { sight: 5, match: 0.05 } },
    large: {
      meaning: 'The large standard benchmark',
      params: { size: 150, birds: 400, sight: 15, match: 0.05 },
    },
  },
  metrics: { alignment: { kind: 'number', meaning: 'The length of the mean heading: 1 if all fly one way' } },
  fork: 'copy',
  start: (params, rng) => new Flock(params, rng),
  show: {
    title: 'Flocking',
    mostSteps: ({ steps }) => steps,
    agents: (view) => view.agents,
    scene: (view) =>
      sceneOf(view, {
        title: `Step ${view.time}`,
        looks: { birds: { color: '#0072b2' } },
        heading: 'heading',
      }),
  },
});
