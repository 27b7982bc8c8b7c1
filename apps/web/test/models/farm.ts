// A model whose parameters lie within each other, for the form.
import { defineModel, param } from '@sims/core';

export default defineModel({
  id: 'farm',
  rulesVersion: 1,
  params: param.group('A farm', {
    acres: param.integer('Its size', { default: 20, min: 0, max: 5_000_000 }),
    crops: param.table(
      'What grows',
      param.group('A crop', { price: param.number('Of a sack', { min: -5, max: 5 }) }),
    ),
    plan: param.list(
      'The years',
      param.group('A year', {
        crop: param.text('What is sown', { namesFrom: 'crops' }),
        rain: param.list('The showers', param.integer('Millimetres', { min: 0, max: 50 }), { default: [] }),
      }),
      { default: [] },
    ),
  }),
  metrics: { size: { kind: 'number', meaning: 'Its size' } },
  start: ({ acres }) => ({
    done: false,
    actions: () => ['next'],
    view: () => ({ acres }),
    metrics: () => ({ size: acres }),
    apply() {},
  }),
});
