// A large sweep: its memory, and whether its time grows in step with its runs.
import { measureSweep } from './measure.mjs';

const [small, large] = [500_000, 5_000_000].map((runs) => {
  const { seconds, megabytes } = measureSweep(`run zombie --set timesteps=1 --replicates ${runs}`);
  console.log(`${runs} runs of one timestep: ${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`);
  return seconds;
});
console.log(`Ten times the runs take ${(large / small).toFixed(1)} times as long.`);
