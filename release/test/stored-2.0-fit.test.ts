// A fit that was stopped under release 2.0, and what it gave. Nothing in that folder is ever rewritten.
import { cpSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen, useSweep } from './packages';

const sweep = useSweep();

it('finishes a fit to dated changes, from the runs that it has', async () => {
  cpSync(frozen('2.0/folders/fit'), sweep.path('out'), { recursive: true });
  const kept = sweep.read('out/rounds/001/journal.jsonl');
  const answer = await sweep.json('resume out --json --workers 1');
  expect(sweep.read('out/rounds/001/journal.jsonl')).toBe(kept);

  const before = JSON.parse(readFileSync(frozen('2.0/expected/fit.json'), 'utf8'));
  expect(answer).toMatchObject({ reading: before.reading, vague: before.vague });
  // The later rounds are drawn by today's method.
  for (const [key, value] of Object.entries(before.params.zombies))
    expect(Math.abs(answer.params.zombies[key] - value), key).toBeLessThanOrEqual(1);
});
