import { halloween } from '@sims/halloween';
import { quest, rpg } from '@sims/rpg-party';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { expect, it } from 'vitest';
import { releaseOnly } from '../../scripts/tier.mjs';

/** Overwrites all that will let it. */
function spoil(value) {
  if (typeof value !== 'object' || value === null) return;
  for (const key of Object.keys(value)) {
    spoil(value[key]);
    Reflect.set(value, key, 7);
  }
}

it.each([halloween, maze, rpg, quest, zombie])(
  'lets nothing done to a view or an event of $id reach the run',
  (model) => {
    for (const seed of [1, ...releaseOnly(2, 3)]) {
      const { history } = model.create({ seed }).play(model.policies.greedy?.play);
      const [spoilt, clean] = [model.create({ seed }), model.create({ seed })];
      const heard = [[], []];
      clean.onAny((event) => heard[0].push(structuredClone(event)));
      spoilt.onAny((event) => {
        heard[1].push(structuredClone(event));
        spoil(event);
      });
      for (const action of history) {
        [spoilt.view(), spoilt.actions(), spoilt.metrics()].forEach(spoil);
        for (const run of [spoilt, clean]) run.step(action);
        expect([spoilt.view(), spoilt.metrics(), heard[1].splice(0)]).toEqual([
          clean.view(),
          clean.metrics(),
          heard[0].splice(0),
        ]);
      }
    }
  },
);
