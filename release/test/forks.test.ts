import { randomPolicy } from '@sims/core';
import { halloween } from '@sims/halloween';
import { quest, rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';
import { useSims } from './packages';

const sims = useSims();
const positionOf = (run) => [run.done, run.view(), run.actions(), run.metrics(), run.history];

it.each([
  [halloween, { player: { health: { min: 900, max: 900 }, attack: { min: 60, max: 60 } } }],
  [maze, { heroHealth: 900 }],
  [rpg, {}],
  [quest, { encounterChance: 95 }],
  [zombie, { consumeItems: true, width: 20 }],
])('has every fork go on as a replay would, in any interleaving (%#)', (model, params) => {
  const move = fc.record({
    who: fc.nat(),
    what: fc.constantFrom('step', 'step', 'step', 'step', 'step', 'fork', 'dice', 'undo'),
    choice: fc.nat(),
  });
  const property = fc.property(
    fc.nat(),
    fc.nat(25),
    fc.array(move, { minLength: 20, maxLength: 60 }),
    (seed, start, moves) => {
      const runs = [model.create({ seed, params }).play(randomPolicy, { maxSteps: start })];
      for (const { who, what, choice } of moves) {
        const run = runs[who % runs.length];
        if (what === 'fork' || what === 'dice') runs.push(run.fork(what === 'dice' ? { dice: choice } : {}));
        else if (what === 'undo' && model.undoable && run.history.length > 0) run.undo();
        else if (!run.done) {
          const replay = model.load(JSON.parse(JSON.stringify(run.save())));
          const action = run.actions()[choice % run.actions().length];
          const [heard, replayed] = [run, replay].map((one) => {
            const events = [];
            const stop = one.onAny((event) => events.push(event));
            one.step(action);
            stop();
            return events;
          });
          expect(heard).toEqual(replayed);
        }
      }
      for (const run of runs) expect(positionOf(run)).toEqual(positionOf(model.load(run.save())));
    },
  );
  fc.assert(property, { seed: 1, numRuns: isRelease ? 40 : 3 });
});

it.each([halloween, maze, rpg, zombie])(
  'replays and saves again a fork of $id with other dice',
  async (model) => {
    const policy = model.policies.greedy && 'greedy';
    const twin = model.create({ seed: 2 }).play(policy, { maxSteps: 2 }).fork({ dice: 'later' }).play(policy);
    sims.write('fork.json', JSON.stringify(twin.save()));
    expect((await sims.json('replay fork.json --json --save again.json')).metrics).toEqual(twin.metrics());
    expect([JSON.parse(sims.read('again.json')), (await sims.run('replay fork.json')).stdout]).toEqual([
      twin.save(),
      expect.not.stringContaining('not judged'),
    ]);
  },
);
