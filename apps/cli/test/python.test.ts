import { maze } from '@sims/rpsls-maze';
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const FIND_GYMNASIUM = "import importlib.util, sys; sys.exit(not importlib.util.find_spec('gymnasium'))";
const hasGymnasium = spawnSync('python3', ['-c', FIND_GYMNASIUM]).status === 0;
if (!hasGymnasium)
  process.stderr.write('The tests of the Python examples are left out, because python3 has no gymnasium.\n');

/** Gymnasium reports most faults as warnings, so those fail too. */
function python(...args) {
  const SIMS = [process.execPath, here('../dist/main.js')].map((word) => JSON.stringify(word));
  const { status, stdout, stderr } = spawnSync('python3', ['-B', '-W', 'error', ...args], {
    cwd: here('../../../examples/python'),
    env: { ...process.env, SIMS: SIMS.join(' ') },
    encoding: 'utf8',
  });
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

describe.skipIf(!hasGymnasium)('in Python', () => {
  it.each(['maze', 'halloween'])("passes Gymnasium's check_env on %s", (model) => {
    const program = `
import gymnasium, sims_env
from gymnasium.utils.env_checker import check_env
with gymnasium.make('Sims-v0', model='${model}') as env:
    check_env(env.unwrapped)
    print('checked')`;
    expect(python('-c', program)).toBe('checked\n');
  });

  it('plays the game of a seed, passes over an illegal action, and raises any other error', () => {
    const program = `
import json, sims_env
with sims_env.SimsEnv('maze', ['--set', 'size=5', '--max-steps', '1']) as env:
    first, info = env.reset(seed=2**64 + 1)
    same, reward, _, _, refusal = env.step(env.action_names.index('rock'))
    truncated = env.step(info['action_mask'].argmax())[3]
    try:
        env.step(0)
    except sims_env.SimsError as error:
        print(json.dumps([first.tolist(), same.tolist(), reward, refusal['illegal'], truncated, error.code]))`;
    const game = maze.create({ seed: String(2n ** 64n + 1n), params: { size: 5 } });
    const observation = maze.learning.observe(game.view(), game.params).map(Math.fround);
    expect(JSON.parse(python('-c', program))).toEqual([
      observation,
      observation,
      0,
      expect.stringContaining('nobody to duel'),
      true,
      'RUN_ENDED',
    ]);
  });

  it('learns to win the maze far more often than the policy random', () => {
    const [, won, games] = /won (\d+) of (\d+)/.exec(python('learn_maze.py')).map(Number);
    const seeds = Array.from({ length: games }, (_, seed) => seed);
    const wonAtRandom = seeds.filter((seed) => maze.create({ seed }).play('random').metrics().won).length;
    expect(won).toBeGreaterThan(2 * wonAtRandom);
  });
});
