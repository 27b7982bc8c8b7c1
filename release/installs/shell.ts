import { execFile } from 'node:child_process';

/** As a user's shell has it: without what npm and pnpm add for a script, which would lead back to the checkout. */
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(?!config_(registry|userconfig|cache)$)|pnpm_|NODE_PATH$|INIT_CWD$)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(':')
    .filter((folder) => !folder.includes('node_modules'))
    .join(':'),
};

/** Gives what the command printed, or throws with it. */
export function run(cwd, program, args, moreEnv) {
  return new Promise((resolve, reject) =>
    execFile(program, args, { cwd, env: { ...env, ...moreEnv }, maxBuffer: 1e8 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    ),
  );
}
