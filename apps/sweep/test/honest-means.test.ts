// What the terminal says of a mean that rests on less than it seems to.
import { expect, it } from 'vitest';
import { useSweep } from './sweep';

const sweep = useSweep();

it('gives no interval to what never varied, and counts the runs that were cut off', async () => {
  const { status, stdout } = await sweep.run(
    'run zombie --replicates 30 --metric diedOfTheft --seed 4 --max-steps 5 --workers 1 --out here',
  );
  expect([status, stdout]).toEqual([0, expect.stringMatching(/diedOfTheft +0 in every run +30 cut off\n/)]);
  expect(sweep.read('here/summary.csv')).toContain('\ndiedOfTheft,30,0,0,,,30\n');
});

it('fails if --replicates ends a sweep before its --precision', async () => {
  const { status, stderr } = await sweep.run(
    'run zombie --precision turned=0.01 --replicates 20 --seed 1 --workers 1 --out here',
  );
  const message = 'stopped the runs at 20, before turned was within ± 0.01';
  expect([status, stderr]).toEqual([1, expect.stringContaining(message)]);
  expect(sweep.read('here/report.html')).toContain(message);
});
