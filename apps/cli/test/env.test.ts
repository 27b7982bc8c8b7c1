import { halloween } from '@sims/halloween';
import { maze } from '@sims/rpsls-maze';
import { zombie } from '@sims/zombie-sim';
import { describe, expect, it } from 'vitest';
import { isRelease } from '../../../scripts/tier.mjs';
import { typed, useSims } from './sims';

const sims = useSims();
const RESET = { reset: { seed: 7 } };
const answersIn = (stdout) =>
  stdout
    .split('\n')
    .slice(0, -1)
    .map((line) => JSON.parse(line));
const lines = (requests) =>
  typed(...requests.map((one) => (typeof one === 'string' ? one : JSON.stringify(one))));
const ask = async (args, ...requests) => answersIn((await sims.run(`env ${args}`, lines(requests))).stdout);

describe('sims env', () => {
  it.for([maze, halloween])(
    'plays the run of $id that the library plays, by text or index',
    async (model) => {
      const game = model.create({ seed: 7 });
      const list = model.learning.actions(game.params);
      const position = () => ({
        view: game.view(),
        observation: model.learning.observe(game.view(), game.params),
        actions: game.actions(),
        mask: list.map((action) => Number(game.actions().includes(action))),
        done: game.done,
        metrics: game.metrics(),
      });
      const expected = [{ ...position(), seed: '7' }];
      for (const action of model.create({ seed: 7 }).follow('greedy')) {
        game.step(action);
        const reward = model.score(game.metrics()) - model.score(expected.at(-1).metrics);
        expected.push({ ...position(), reward, truncated: false });
      }
      const steps = game.history.map((action, at) => ({ step: at % 2 ? action : list.indexOf(action) }));
      const [description, ...answers] = await ask(model.id, { describe: true }, RESET, ...steps, steps[0]);
      expect(description).toEqual({ actions: list, features: expected[0].observation.length });
      expect(answers.pop().error.code).toBe('RUN_ENDED');
      expect(answers).toEqual(JSON.parse(JSON.stringify(expected)));
      expect(answers.at(-1).done).toBe(true);
    },
  );

  it('answers each bad line with an error, and leaves the run as it was', async () => {
    const BAD = {
      UNKNOWN_COMMAND: ['', 'up', '{"step":', 'null', '[]', '{}', { jump: 1 }, { step: 4, ...RESET }],
      INVALID_ARGUMENT: [
        { step: null },
        { step: ['rock'] },
        { reset: 7 },
        { reset: { sed: 7 } },
        { reset: { seed: [7] } },
        '{"reset": {"seed": 12345678901234567890}}',
      ],
      ILLEGAL_ACTION: [
        { step: 'up' },
        { step: 'fly' },
        { step: 0 },
        { step: -1 },
        { step: 4.5 },
        { step: 9 },
      ],
    };
    const opening = [RESET, { step: maze.create({ seed: 7 }).actions()[0] }];
    const rest = [{ step: 'rock' }, { step: 'spock' }];
    const clean = await ask('maze', ...opening, ...rest);
    const [early, ...answers] = await ask('maze', rest[0], ...opening, ...Object.values(BAD).flat(), ...rest);
    const errors = answers.splice(2, answers.length - 4);
    expect(early.error.code).toBe('RUN_ENDED');
    expect(errors).toEqual(
      Object.entries(BAD).flatMap(([code, bad]) =>
        bad.map(() => ({ error: { code, message: expect.any(String) } })),
      ),
    );
    expect(answers).toEqual(clean);
  });

  it('takes parameters, chooses a seed where none is given, and truncates', async () => {
    sims.write('wide.yaml', 'columns: 5');
    const rest = { step: 'east' };
    const args = 'halloween --preset easy --config wide.yaml --set rows=1 --max-steps 2';
    const [start, first, second, third] = await ask(args, { reset: {} }, rest, rest, rest);
    const params = { rows: 1, columns: 5 };
    expect(start.view).toEqual(halloween.create({ seed: start.seed, preset: 'easy', params }).view());
    expect([first.truncated, second.truncated, third.error.code]).toEqual([false, true, 'RUN_ENDED']);
    expect(await sims.run('env maze --set size=4')).toMatchObject({ status: 2, stdout: '' });
  });

  it('serves a model without learning or a score, with its typed arrays as lists', async () => {
    const [description, , step, index] = await ask(
      'zombie',
      { describe: true },
      RESET,
      { step: 'next' },
      { step: 0 },
    );
    const run = zombie.create({ seed: 7 });
    run.step();
    expect(description).toEqual({ actions: null, features: null });
    expect(step).toMatchObject({ observation: null, mask: null, actions: ['next'], reward: 0 });
    expect(step.view.humans.x).toEqual([...run.view().humans.x]);
    expect(index.error.message).toContain('Send the action as text.');
  });
});

describe('sims env on a model of your own', () => {
  const COUNTER = `
    import { defineModel, param } from '@sims/core';
    console.log('loaded');
    export default defineModel({
      id: 'counter', rulesVersion: 1, params: param.group('None', {}), metrics: {}, describe: String,
      start() {
        let last = 'none';
        return {
          done: false, metrics: () => ({}), view: () => ({ last, seen: new Set([1n]) }),
          actions: () => (last === 'unlisted' ? ['other'] : ['fine']),
          apply(action) {
            process.stdout.write('applied ');
            last = action;
            if (action === 'crash') throw new Error('Broken.');
            if (action === 'hang') for (;;);
          },
        };
      },
      learning: { actions: () => ['fine'], observe: ({ last }) => ({ longer: [1, 2], nan: [NaN] })[last] ?? Float32Array.of(1) },
    });`;

  it('keeps its prints out of the answers, and tells its faults', async () => {
    sims.write('counter.mjs', COUNTER);
    const faults = ['longer', 'nan', 'unlisted'].flatMap((step) => [RESET, { step }]);
    const { stdout, stderr } = await sims.run(
      'env counter.mjs',
      lines([RESET, { step: 'crash' }, { step: 0 }, ...faults, { step: 0 }]),
    );
    expect(stderr).toMatch(/^loaded\napplied /);
    expect(
      answersIn(stdout).map(({ error, view }) => (error ? `${error.code} ${error.message}` : view)),
    ).toEqual([
      { last: 'none', seen: ['1'] },
      'RUN_FAILED Broken.',
      { last: 'fine', seen: ['1'] },
      ...[/it gave 1, and then 2/, /not NaN at index 0/, /allows "other"/].flatMap((message) => [
        { last: 'none', seen: ['1'] },
        expect.stringMatching(message),
      ]),
      expect.stringMatching(/^RUN_ENDED/),
    ]);
  });

  it.runIf(isRelease)('answers before the input ends, and can be stopped in an endless step', async () => {
    sims.write('counter.mjs', COUNTER);
    const { child, output, ended } = sims.start('env counter.mjs');
    child.stdin.write(lines([RESET, { step: 'hang' }]).input);
    await expect.poll(() => output.stderr, { timeout: 60_000 }).toContain('applied');
    child.kill('SIGTERM');
    expect(answersIn((await ended).stdout)).toHaveLength(1);
  });
});
