import { Rng } from '@sims/core';
import epidemic from '../../../examples/src/epidemic';
import flocking from '../../../examples/src/flocking';
import segregation from '../../../examples/src/segregation';
import wolfSheep from '../../../examples/src/wolf-sheep';

const DRAWS = {
  normal: (rng) => rng.normal(1, 2),
  exponential: (rng) => rng.exponential(3),
  poisson: (rng) => [rng.poisson(4), rng.poisson(1e6)],
  binomial: (rng) => [rng.binomial(20, 0.3), rng.binomial(1e9, 0.6)],
  weighted: (rng) => rng.weighted([0.1, 0.2, 0.7], (weight) => weight),
};

/** Many draws of each distribution, and where each agent model ends. As JSON, every number keeps all its bits. */
export function results() {
  const draws = Object.entries(DRAWS).map(([name, draw]) => {
    const rng = new Rng(name);
    return [name, JSON.stringify(Array.from({ length: 5000 }, () => draw(rng)))];
  });
  const ends = [epidemic, flocking, segregation, wolfSheep].map((model) => [
    model.id,
    JSON.stringify(model.create({ seed: 1 }).play().view()),
  ]);
  return Object.fromEntries([...draws, ...ends]);
}
