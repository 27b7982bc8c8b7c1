import { writeFileSync } from 'node:fs';
import { afterAll, describe, expect, it } from 'vitest';
import { readObserved } from '../src/fit/read-observed';
import { newPath, removeScratch } from './sweeps';

afterAll(removeScratch);

const NAMES = { metrics: ['finalHumans', 'share'], series: ['humans'], derived: [], stepName: 'turn' };

function read(content, options, names) {
  const observed = newPath('.csv');
  writeFileSync(observed, content);
  return readObserved({ observed, ...options }, { ...NAMES, ...names });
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
    'under a title of known words',
    'Final humans share by day week or year\nturn,finalHumans,share\n0,1250,.5\n2,,.125',
  ],
  [
    'in other letters and another order',
    '"SHARE", Final Humans ,Timestep\n0.125,,2\n"0.5",1.25e3,0\n# checked',
  ],
  [
    'with spaces',
    '## "share, by day\n#day share\n  day  finalHumans\tshare\n 0 1250 0.5\n#1 0 0\n 2   NA   0.125 ',
  ],
  ['by write.csv of R', '"","t","finalHumans","share"\n"1",0,1250,0.5\n"2",2,NA,0.125\n'],
  ['by write.table of R', '"finalHumans" "share" "day"\n"first row" 1250 0.5 0\n"second row" NA 0.125 2\n'],
  ['by R without quotes', 'day finalHumans share\n1 0 1250 0.5\n2 2 NA 0.125\n'],
  ['by pandas', ',week,finalHumans,share\n0,0,1250.0,0.5\n1,2,,0.125\n'],
  [
    'by NumPy',
    '# Survey\n# step finalHumans share\n0.000e+00 1.250e+03 5.000e-01\n2.000e+00 nan 1.250e-01\n',
  ],
  ['by NumPy with commas', '# step finalHumans share\n0.0,1250.0,0.5\n2.0,nan,0.125\n'],
  [
    'with spare columns',
    'place,Year,finalHumans,share,note\n"Leeds, UK",1900,1250,0.5,\nYork,1902,,0.125,"1,250"\n',
  ],
])('reads data that are saved %s', (_, content) => {
  expect(
    read(content).observed.toSorted((first, second) => first.metric.localeCompare(second.metric)),
  ).toEqual([
    { metric: 'finalHumans', steps: [0], values: [1250] },
    { metric: 'share', steps: [0, 2], values: [0.5, 0.125] },
  ]);
});

it('reads one row without a time as final values, in one column too', () => {
  expect(read('share\n0.25').observed).toEqual([{ metric: 'share', values: [0.25] }]);
  expect(read('share\n0,25').observed).toEqual([{ metric: 'share', values: [0.25] }]);
});

it('reads 1.250 as a decimal where the file shows that it is one', () => {
  for (const content of [
    't,share\n0,625\n1,1.250',
    't\tshare\n0\t625.0\n1\t1.250',
    't;share\n0;625,0\n1;1,250',
  ])
    expect(read(content).observed[0].values).toEqual([625, 1.25]);
});

it('takes a column for the metric of its name beside step, or in a single row', () => {
  const names = { metrics: ['time'] };
  expect(read('step,time\n1,5', {}, names).observed).toEqual([{ metric: 'time', steps: [1], values: [5] }]);
  expect(read('time\n5', {}, names).observed).toEqual([{ metric: 'time', values: [5] }]);
});

it('says how it read the data', () => {
  const content =
    ',date,week,Humans,new cases,B\n0,2031-02-22,1,9,1,1\n1,2031-03-01,2,8,2,2\n2,2031-03-15,4,7,3,3';
  const options = {
    time: 'Date',
    start: '1 Mar 2031',
    columns: { 'change(share)': 'new cases', finalhumans: 'b' },
  };
  expect(read(content, options)).toEqual({
    observed: [
      { metric: 'change(share)', steps: [2], values: [3] },
      { metric: 'finalHumans', steps: [0, 2], values: [2, 3] },
      { metric: 'series.humans', steps: [0, 2], values: [8, 7] },
    ],
    steps: [0, 2],
    reading: {
      time: { column: 'date', start: '2031-03-01', step: '1 week', first: 0, last: 2 },
      fitted: [
        { metric: 'change(share)', column: 'new cases' },
        { metric: 'finalHumans', column: 'B' },
        { metric: 'series.humans', column: 'Humans' },
      ],
      passedOver: ['row names', 'week', '1 row before the start', 'new cases at step 0, before any change'],
    },
  });
});

it('measures each change over one gap, where the data begin late or a cell is empty', () => {
  const { observed, steps } = read('day,new\n21,1\n28,NA\n35,3', { columns: { 'change(share)': 'new' } });
  expect([observed[0].steps, steps]).toEqual([
    [21, 35],
    [14, 21, 28, 35],
  ]);
});

describe('time', () => {
  const timesOf = (heading, times, options) =>
    read([`${heading};share`, ...times.split('|').map((time) => `${time};1`)].join('\n'), options);

  it.each([
    ['week', '1|2|5', {}, [1, 2, 5], '1 week'],
    ['year', '1|2|5', {}, [1, 2, 5], '1 year'],
    ['step', '1900|1901', {}, [1900, 1901], '1'],
    ['YEAR', '1904|1900|1902', {}, [0, 2, 4], '1 year'],
    ['year', '1900|1901', { start: 1899, step: '3m' }, [4, 8], '0.25 years'],
    ['time', '1900|1901', { start: '1900' }, [0, 1], '1'],
    ['t', '0|0.25|1', { step: '0.25' }, [0, 1, 4], '0.25'],
    ['year', '1948|1948.0833|1948.1667', { step: '1/12' }, [0, 1, 2], '0.0833333 years'],
    ['week', '1|2', { step: '1d' }, [7, 14], '0.142857 weeks'],
    ['date', '2031-03-01|2031-03-02|2031-04-01', {}, [0, 1, 31], '1 day'],
    ['date', '2031-03-22|2031-03-29|2031-04-12', {}, [0, 1, 3], '1 week'],
    ['date', '2031-03-22|2031-03-29', { step: '1d', start: '2031-03-01' }, [21, 28], '1 day'],
    ['date', '2031-01-31|2031-02-28|2031-04-30', {}, [0, 1, 3], '1 month'],
    ['date', '2031-07-01|2033-07-01', {}, [0, 2], '1 year'],
    ['date', '2031-03-01 00:00:00|2031-03-03T00:00:00Z', {}, [0, 2], '1 day'],
    ['date', '1 Mar 2031|3 March 2031|Mar 4, 2031|05-MAR-31|20310306', {}, [0, 2, 3, 4, 5], '1 day'],
    ['date', '1/3/2031|13/3/2031', {}, [0, 12], '1 day'],
    ['date', '3/1/31|3/13/31', {}, [0, 12], '1 day'],
    ['date', '1.3.2031|2.3.2031', {}, [0, 1], '1 day'],
    ['month', '2031-11|Jan 2032', {}, [0, 2], '1 month'],
    ['week', '2031-W52|2032-W02', {}, [0, 2], '1 week'],
  ])('reads %s %s with %j', (heading, times, options, steps, step) => {
    const { observed, reading } = timesOf(heading, times, options);
    expect([observed[0].steps, reading.time.step]).toEqual([steps, step]);
  });

  it.each([
    ['date', '1/3/2031|2/3/2031', {}, /line 2: "1\/3\/2031" may be 1 March or 3 January/],
    ['date', '13/3/2031|3/14/2031', {}, /line 3: "3\/14\/2031" has the month first/],
    ['date', '2031-02-28|2031-02-30', {}, /line 3: "2031-02-30" is no date/],
    ['date', '2031-03-01 06:00', {}, /has a time of day/],
    ['date', '31/12/59|31/12/61', {}, /century/],
    ['date', '47908|47909', {}, /may be a step or a date. Give --start 47908/],
    ['date', '2031-03-01|2031-03-04', { step: '7d' }, /line 3: .* no whole number of steps/],
    ['date', '2031-03-01', { step: '7' }, /--step needs a unit/],
    ['date', '2031-03-01', { start: 'soon' }, /--start: "soon" is no date/],
    ['date', '2031-03-01', { start: '2031-04-01' }, /Every row is before/],
    ['time', '1900|1901', {}, /Give --start 1900 to count from there, or --start 0/],
    ['t', '0|0.5', {}, /line 3: t is "0.5", which is no whole number of steps. .* --step/],
    ['t', '0|101', { step: 100 }, /no whole number of steps/],
    ['t', '-1|0', {}, /before step 0/],
    ['t', '0|', {}, /line 3: It has no t/],
    ['t', '0|1', { step: '1d' }, /as a plain number/],
    ['t', '0|1', { step: '0' }, /--step takes a length/],
    ['t', '0|1', { start: '2031-03-01' }, /--start must be one too/],
    ['t', '0|1', { time: 'when' }, /no column "when"/],
  ])('refuses %s %s with %j', (heading, times, options, message) => {
    expect(() => timesOf(heading, times, options)).toThrow(message);
  });
});

it.each([
  ['', /empty/],
  ['step,finalHumens\n0,1', /line 1: No column is named like a metric.* Did you mean finalHumans/],
  ['Title\nday;cases\n0;1', /line 2: No column .* "day" and "cases".* --column/],
  ['step,share\n', /No metric has a value/],
  ['share\n1\n2', /needs a column of times/],
  ['week,Date,share\n1,2031-03-01,1', /could be week or Date. Name its column with --time/],
  ['step,share,Share\n0,1,1', /two columns share/],
  ['step,share\n0,1\n0,2', /line 3: step 0 has two rows/],
  ['step,share\n0,1\nTotal,1', /line 3: step is "Total"/],
  ['step,share\n0,1\n#DIV/0!,1', /line 3: step is "#DIV\/0!"/],
  ['step,share\n0,0,5', /line 2: It has a value in a column without a name/],
  ['step share finalHumans\n0 1 1\n1 2', /line 3: It has 2 values for 3 columns/],
  ['step,finalHumans\n0,"1,250"', /line 2: finalHumans is "1,250", which is ambiguous/],
  ['step;finalHumans;share\n0;1.250;0,5', /line 2: finalHumans is "1.250", which is ambiguous/],
  ['step\tshare\n0\t625\n1\t1.250\n2\t1.875', /line 3: share is "1.250", which is ambiguous/],
  ['step;share\n0;625\n1;1.250\n2;1.875', /line 3: share is "1.250", which is ambiguous/],
  ['step;share\n0;625\n1;1,250', /line 3: share is "1,250", which is ambiguous/],
])('refuses %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});
