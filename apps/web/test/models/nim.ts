// A game that no host has been told of: whoever takes the last stone wins. Taking one has no event.
import { defineModel, param, randomPolicy, SimsError } from '@sims/core';

export default defineModel({
  id: 'nim & co',
  rulesVersion: 1,
  params: param.group('A heap of stones', {
    stones: param.integer('Stones at the start', { default: 10, min: 1 }),
    rival: param.text('Who plays against you', { default: 'Ada' }),
  }),
  presets: { short: { meaning: 'Over at once', params: { stones: 3 } } },
  metrics: { won: { kind: 'boolean', meaning: 'You took the last stone' } },
  undoable: true,
  describe: ({ rival }) => `${rival} takes one.`,
  start({ stones, rival }, rng, events) {
    let won = false;
    return {
      get done() {
        return stones === 0;
      },
      view: () => ({ stones }),
      actions: () => ['take 1', 'take 2', 'take 3'].slice(0, stones),
      metrics: () => ({ won }),
      apply(action) {
        if (!this.actions().includes(action)) throw new SimsError('ILLEGAL_ACTION', 'Take 1 to 3.');
        if (stones === 13) throw new TypeError('Thirteen is unlucky.');
        stones -= Number(action.at(-1));
        won = stones === 0;
        if (won || action === 'take 1') return;
        stones--;
        events.emit({ type: 'answered', rival });
      },
    };
  },
  policies: { random: { version: 1, play: randomPolicy } },
  score: ({ won }) => Number(won),
  show: { text: ({ stones }, { paint }) => [`Heap: ${paint('o'.repeat(stones), 'red')}`] },
});
