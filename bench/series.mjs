// What two series cost a sweep of outbreaks, and whether that grows in step with its runs.
import { describeRatios, measureSweep, median, rounds } from './measure.mjs';

const SERIES = '--series finalHumans,finalZombies';
const outbreaks = (runs, more = '') => measureSweep(`run zombie --replicates ${runs} ${more}`.trim());

const pairs = rounds(3, () => [outbreaks(100_000, SERIES), outbreaks(100_000)]);
const most = (side) => Math.round(Math.max(...pairs.map((pair) => pair[side].megabytes)));
const seconds = pairs.map((pair) => pair.map((side) => side.seconds));
console.log(`100,000 outbreaks: ${most(0)} MB with two series, and ${most(1)} MB without.`);
console.log(`With them it takes ${describeRatios(seconds)} times as long.`);

const large = outbreaks(1_000_000, SERIES);
const growth = large.seconds / median(seconds.map(([withSeries]) => withSeries));
console.log(
  `Ten times the runs take ${growth.toFixed(1)} times as long, in ${Math.round(large.megabytes)} MB.`,
);
