// A model that draws from its own dice, and from dice that it has split from them.
import { defineModel, NEXT, param } from '@sims/core';

export default defineModel({
  id: 'splitter',
  rulesVersion: 1,
  params: param.group('Nothing', {}),
  metrics: {
    own: { kind: 'number', meaning: 'The sum of its own dice' },
    split: { kind: 'number', meaning: 'The sum of the split dice' },
  },
  describe: () => '',
  start(_, rng) {
    const other = rng.split();
    const sums = { own: 0, split: 0 };
    return {
      done: false,
      view: () => ({}),
      actions: () => [NEXT],
      metrics: () => ({ ...sums }),
      apply() {
        sums.own += rng.int(1, 1000);
        sums.split += other.int(1, 1000);
      },
    };
  },
});
