// A walk that can go wrong in each way that a run can. Its series has a column that is no metric.
import { defineModel, param } from '@sims/core';

export default defineModel({
  id: 'fickle',
  rulesVersion: 1,
  params: param.group('A walk', {
    fault: param.choice('What goes wrong', ['nothing', 'throws', 'goes on', 'hangs'], { default: 'nothing' }),
    walker: param.text('Who walks', { default: 'Ada' }),
    effort: param.integer('Dice drawn for each step', { default: 1, min: 1 }),
  }),
  metrics: { place: { kind: 'number', meaning: 'Where the walk ended' } },
  describe: () => '',
  start({ fault, effort }, rng) {
    let place = 0;
    let steps = 0;
    return {
      get done() {
        return steps === 10 && fault !== 'goes on';
      },
      view: () => ({ place }),
      actions: () => ['next'],
      metrics: () => ({ place }),
      apply() {
        for (let left = effort; left > 1; left--) rng.int(0, 1);
        place += rng.int(-1, 1);
        steps++;
        if (fault === 'throws' && place === 3) throw new Error('It fell off the <edge>.');
        while (fault === 'hangs') rng.int(0, 1);
      },
    };
  },
  show: { series: ({ place }) => ({ place, distance: Math.abs(place) }) },
});
