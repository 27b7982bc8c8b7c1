// The programs that run the outbreak: ours and its peers, behind one command line.
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { here } from './measure.mjs';

const PYTHON = process.env.SIMS_PYTHON ?? 'python3';
const COMPILED = here('../.cache/zombie-c');
const succeeds = (program, args) => spawnSync(program, args).status === 0;

const framework = (name) => ({
  command: [process.execPath, here('baselines/peers.mjs'), name],
  prepare: () => existsSync(here(`baselines/node_modules/${name}`)),
  needs: 'npm install --prefix bench/baselines',
});

const SIDES = {
  ours: { command: [process.execPath, here('outbreak.mjs')], prepare: () => true },
  stepped: { command: [process.execPath, here('outbreak.mjs'), '--step'], prepare: () => true },
  C: {
    command: [COMPILED],
    prepare() {
      mkdirSync(here('../.cache'), { recursive: true });
      return succeeds('cc', ['-O3', '-march=native', here('baselines/zombie.c'), '-o', COMPILED, '-lm']);
    },
    needs: 'a C compiler, as cc',
  },
  AgentScript: framework('agentscript'),
  flocc: framework('flocc'),
  Mesa: {
    command: [PYTHON, here('baselines/zombie_mesa.py')],
    prepare: () => succeeds(PYTHON, ['-c', 'import mesa, matplotlib']),
    needs: 'mesa, networkx and matplotlib, in python3 or the Python that SIMS_PYTHON names',
  },
};

/** Those of `names` that can run here. It names the others. */
export function installed(...names) {
  return names.filter((name) => {
    const isReady = SIDES[name].prepare();
    if (!isReady) console.log(`Left out: ${name}. It needs ${SIDES[name].needs}.`);
    return isReady;
  });
}

/** What a side prints, with its agent-steps a second and the seconds of its whole process. */
export function runSide(name, workload, runs, env = {}) {
  const [program, ...args] = SIDES[name].command;
  const start = performance.now();
  const result = JSON.parse(
    execFileSync(program, [...args, ...workload, runs].map(String), { env: { ...process.env, ...env } }),
  );
  return {
    ...result,
    speed: result.agentSteps / result.seconds,
    processSeconds: (performance.now() - start) / 1000,
  };
}
