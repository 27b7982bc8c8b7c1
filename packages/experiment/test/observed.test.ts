import { writeFileSync } from 'node:fs';
import { afterAll, expect, it } from 'vitest';
import { readObserved } from '../src/fit/read-observed';
import { newPath, removeScratch } from './sweeps';

afterAll(removeScratch);

function read(content) {
  const path = newPath('.csv');
  writeFileSync(path, content);
  return readObserved(path, ['finalHumans', 'share'], 'timestep');
}

it.each([
  ['plainly', 'step,finalHumans,share\n0,1250,0.5\n2,,0.125\n'],
  ['with semicolons and decimal commas', 'step;finalHumans;share\r\n0;1250;0,5\r\n2;;0,125'],
  [
    'with tabs, as Excel saves Unicode text',
    Buffer.from('\ufeffstep\tfinalHumans\tshare\n0\t1250\t0,5\n2\t\t0,125\n', 'utf16le'),
  ],
  [
    'under a title, with empty rows',
    'Survey, "north"; 2026\n,,\n\nstep,finalHumans,share,\n0,1250,0.5,\n,,,\n2,NA,0.125,\n\n',
  ],
  [
    'in other letters and another order',
    '"SHARE", Final Humans ,Timestep\n0.125,,2\n"0.5",1.25e3,0\n# checked',
  ],
])('reads data that are saved %s', (_, content) => {
  expect(read(content).sort((first, second) => first.metric.localeCompare(second.metric))).toEqual([
    { metric: 'finalHumans', steps: [0], values: [1250] },
    { metric: 'share', steps: [0, 2], values: [0.5, 0.125] },
  ]);
});

it('reads one row without a step as final values, in one column too', () => {
  expect(read('share\n0.25')).toEqual([{ metric: 'share', values: [0.25] }]);
  expect(read('share\n0,25')).toEqual([{ metric: 'share', values: [0.25] }]);
});

it.each([
  ['', /empty/],
  ['step,finalHumens\n0,1', /line 1: The column "finalHumens" is no .* Did you mean finalHumans/],
  ['Title\nday;cases\n0;1', /line 2: The column "day"/],
  ['step,share\n', /No metric has a value/],
  ['share\n1\n2', /needs a column step/],
  ['step,share,Share\n0,1,1', /two columns share/],
  ['step,share\n0,1\n0,2', /line 3: Step 0 has two rows/],
  ['step,share\n0.5,1', /line 2: The step must be a whole number/],
  ['step,share\n0,1\nTotal,1', /line 3: step is "Total"/],
  ['step,share\n0,1\n#DIV/0!,1', /line 3: step is "#DIV\/0!"/],
  ['step,share\n0,0,5', /line 2: It has a value in a column without a name/],
  ['step,finalHumans\n0,"1,250"', /line 2: finalHumans is "1,250", which is ambiguous/],
  ['step;finalHumans;share\n0;1.250;0,5', /line 2: finalHumans is "1.250", which is ambiguous/],
])('refuses %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
