// Draws the chains of infection of one outbreak, and works out how many humans each zombie turns.
import { zombie } from '@sims/zombie-sim';
import { writeFileSync } from 'node:fs';

interface Case {
  readonly id: number;
  /** The timesteps in which it turned and died. The first zombies turned in 0. */
  readonly from: number;
  until?: number;
  readonly victims: Case[];
}

const run = zombie.create({ seed: 7, params: { humans: 60, zombies: 3 } });
const firstCases = Array.from(run.view().zombies.id, (id): Case => ({ id, from: 0, victims: [] }));
const cases = new Map(firstCases.map((one) => [one.id, one]));

run.on('turned', ({ human, zombie: biter, timestep }) => {
  const victim = { id: human, from: timestep, victims: [] };
  cases.set(human, victim);
  if (biter !== null) cases.get(biter)!.victims.push(victim);
});
run.on('zombieDied', ({ zombie: id, timestep }) => {
  cases.get(id)!.until = timestep;
});
const { steps } = run.play().metrics();

// The reproduction number: the mean number of victims of those who turned in each period.
// It is too low for the last periods, whose zombies had little time left.
const PERIOD = 5;
console.log('turned in  zombies  victims each');
for (let start = 0; start <= steps; start += PERIOD) {
  const cohort = [...cases.values()].filter(({ from }) => from >= start && from < start + PERIOD);
  if (cohort.length === 0) continue;
  const mean = cohort.reduce((sum, { victims }) => sum + victims.length, 0) / cohort.length;
  const period = `${start}-${Math.min(steps, start + PERIOD - 1)}`;
  console.log(period.padStart(9) + String(cohort.length).padStart(9) + mean.toFixed(2).padStart(14));
}

// Each zombie has a row, below its biter's. The latest victim comes first, so that no lines cross.
const withVictims = (one: Case): Case[] => [one, ...one.victims.toReversed().flatMap(withVictims)];
const rows = firstCases.flatMap(withVictims);
const MARGIN = 40;
const TIMESTEP_WIDTH = 22;
const ROW_HEIGHT = 13;
const xOf = (timestep: number): number => MARGIN + timestep * TIMESTEP_WIDTH;
const yOf = (one: Case): number => 2 * MARGIN + rows.indexOf(one) * ROW_HEIGHT;

const shapes = [
  `<text x="${MARGIN}" y="24" font-size="15">Who turned whom</text>`,
  `<text x="${MARGIN}" y="42">Timesteps run from left to right. Grey is a zombie's life, and red is a bite.</text>`,
];
for (let timestep = 0; timestep <= steps; timestep += PERIOD)
  shapes.push(`<text x="${xOf(timestep)}" y="64" text-anchor="middle">${timestep}</text>`);
for (const one of rows) {
  const x = xOf(one.from);
  const y = yOf(one);
  shapes.push(`<path d="M${x} ${y}H${xOf(one.until ?? steps)}" stroke="#999" stroke-width="3"/>`);
  for (const victim of one.victims)
    shapes.push(`<path d="M${xOf(victim.from)} ${y}V${yOf(victim)}" stroke="firebrick"/>`);
  shapes.push(`<circle cx="${x}" cy="${y}" r="3" fill="firebrick"/>`);
  shapes.push(`<text x="${x - 6}" y="${y + 4}" text-anchor="end">${one.id}</text>`);
}

const size = `width="${xOf(steps) + MARGIN}" height="${3 * MARGIN + rows.length * ROW_HEIGHT}"`;
writeFileSync(
  'who-turned-whom.svg',
  `<svg xmlns="http://www.w3.org/2000/svg" ${size} font-family="sans-serif" font-size="11">
<rect ${size} fill="white"/>
${shapes.join('\n')}
</svg>
`,
);
console.log('Wrote who-turned-whom.svg.');
