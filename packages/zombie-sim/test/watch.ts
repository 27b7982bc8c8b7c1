import { zombie } from '@sims/zombie-sim';

/** One cell, no items and no walking, so that a test turns on only the rule that it is about. */
export const STILL = {
  width: 1,
  height: 1,
  food: 0,
  water: 0,
  medkits: 0,
  humans: 0,
  zombies: 0,
  humanRange: 0,
  zombieRange: 0,
  timesteps: 1,
};

/** Plays a whole outbreak, and keeps all that can be seen of it. */
export function watch(params, seed = 1) {
  const run = zombie.create({ seed, params });
  const events = [];
  const views = [run.view()];
  run.onAny((event) => events.push(event));
  run.subscribe(() => views.push(run.view()));
  run.play();
  return {
    views,
    view: run.view(),
    metrics: run.metrics(),
    events,
    ofType: (type) => events.filter((event) => event.type === type),
  };
}

/** Columns as records, in order of id. */
export function records({ count, ...columns }) {
  const record = (_, index) =>
    Object.fromEntries(Object.entries(columns).map(([name, column]) => [name, column[index]]));
  return Array.from({ length: count }, record).sort((first, second) => first.id - second.id);
}

export const healths = (agents) => records(agents).map(({ health }) => health);
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const share = (items, holds) => items.filter(holds).length / items.length;
