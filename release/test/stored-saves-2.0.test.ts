// Saves and a link with fingerprints, as release 2.0 writes them. Nothing in that folder is ever rewritten.
import { halloween } from '@sims/halloween';
import { parseLink } from '@sims/playground';
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen, useSims } from './packages';

const sims = useSims();
const read = (name) => readFileSync(frozen(name), 'utf8');
const save = JSON.parse(read('2.0/halloween.save.json'));

it('opens a save with its last move, and still reads its fingerprint', () => {
  expect(halloween.load(save).lastMove).toMatchObject({ count: 2, command: 'go 2,2' });
  expect(() => halloween.load({ ...save, actions: [...save.actions, 'west'] })).toThrow(
    /difference in metrics\.turns/,
  );
});

it('opens a link to the same position', () => {
  const { seed, params, actions, moves, fingerprint } = parseLink(read('2.0/link.txt').trim(), [halloween]);
  const game = halloween.load({ ...save, seed, params, actions, moves, fingerprint });
  expect([game.view(), game.lastMove.count, fingerprint]).toEqual([
    halloween.load(save).view(),
    2,
    save.fingerprint,
  ]);
});

it("opens the save of a user's model, refuses it once the rules have changed, and upgrades it", async () => {
  const gambler = read('1.0/gambler.ts');
  const changed = gambler.replace('won ? stake : -stake', 'won ? 2 * stake : -stake / 2');
  sims.write('same.ts', gambler);
  sims.write('changed.ts', changed);
  sims.write('upgraded.ts', changed.replace('rulesVersion: 1,', 'rulesVersion: 2, upgrade: (save) => save,'));
  const path = frozen('2.0/gambler.save.json');
  const replay = (module) => ['replay', path, '--json', '--module', module];

  expect(await sims.json(replay('same.ts'))).toMatchObject({ rulesVersion: 1, metrics: { bets: 3 } });
  expect(await sims.run(replay('changed.ts'))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/has changed since.*view\.purse/s),
  });
  const load = ['play', 'upgraded.ts', '--load', path, '--policy', 'timid', '--max-steps', '1', '--json'];
  expect(await sims.json(load)).toMatchObject({ rulesVersion: 2, metrics: { bets: 4 } });
});
