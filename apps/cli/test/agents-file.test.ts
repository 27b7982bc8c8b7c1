import { zombie } from '@sims/zombie-sim';
import { expect, it } from 'vitest';
import { useSims } from './sims';

const sims = useSims();

/** `rows` is the source of a function from the step to the agents. */
function play(rows) {
  sims.write(
    'herd.mjs',
    `import { defineModel, NEXT, param } from '@sims/core';
    export default defineModel({
      id: 'herd', rulesVersion: 1, params: param.group('A herd', {}), metrics: {}, describe: () => '',
      start() {
        let step = 0;
        return { get done() { return step === 2; }, view: () => ({ step }), actions: () => [NEXT], metrics: () => ({}), apply() { step++; } };
      },
      show: ${rows ? `{ agents: ({ step }) => (${rows})(step) }` : '{}'},
    });`,
  );
  return sims.run('play herd.mjs --quiet --agents herd.csv');
}

it('writes each agent of an outbreak at each timestep', async () => {
  await sims.run('zombie 6 3 4 --seed 1 --quiet --agents all.csv');
  const run = zombie.create({ seed: 1, params: { humans: 6, zombies: 3, timesteps: 4 } });
  const expected = ['timestep,id,kind,x,y,health,age'];
  for (;;) {
    const { timestep, humans, zombies } = run.view();
    for (const [kind, { id, x, y, health, age }] of Object.entries({ human: humans, zombie: zombies }))
      id.forEach((one, at) =>
        expected.push([timestep, one, kind, x[at], y[at], health[at], age?.[at]].join()),
      );
    if (run.done) break;
    run.step('next');
  }
  expect(sims.read('all.csv').trimEnd().split('\n')).toEqual(expected);
});

it("has the fields of every kind, from the first step with agents, and keeps users' text as text", async () => {
  await play(`(step) => step ? [{ name: '=1+1', x: -step }, { name: 'a,"b"', '@fed': true, x: null }] : []`);
  const rowsAt = (step) => `${step},'=1+1,-${step},\n${step},"a,""b""",,1\n`;
  expect(sims.read('herd.csv')).toBe(`step,name,x,'@fed\n${rowsAt(1)}${rowsAt(2)}`);
});

it.each([
  ['(step) => [step ? { late: 1 } : { x: 1 }]', /at step 1.*late.*null from the start/],
  ['() => [{ home: { x: 1 } }]', /home.*not a number, text or a boolean/],
  ['() => [{ step: 1 }]', /first column/],
  [undefined, /--agents needs a model with show.agents/],
])('refuses %s', async (rows, message) => {
  const { status, stderr } = await play(rows);
  expect([status > 0, stderr]).toEqual([true, expect.stringMatching(message)]);
});
