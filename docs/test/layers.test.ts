// The rules that architecture.md says the linter holds.
import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, it } from 'vitest';
import { root } from './pages';

const eslint = new ESLint({ cwd: root, overrideConfig: typescript.configs.disableTypeChecked });

it.each([
  ['packages/zombie-sim', `import '@sims/core';`, 0],
  ['apps/cli', `import '@sims/plot/node';`, 0],
  ['packages/core', `import '@sims/zombie-sim';`, 1],
  ['packages/zombie-sim', `import '@sims/halloween';`, 1],
  ['packages/zombie-sim', `await import('@sims/plot');`, 1],
  ['packages/experiment', `export * from '@sims/zombie-sim';`, 1],
  ['packages/plot', `import '../../zombie-sim/src/index';`, 1],
  ['apps/cli', `import '@sims/sweep';`, 1],
  ['packages/playground', `import '@sims/terminal';`, 1],
  ['packages/playground', `import '@sims/halloween';`, 1],
  ['packages/core', `import 'fs';`, 1],
  ['packages/plot', `export const sign = [1].map((n) => (n < 0 ? -1 : n > 0 ? 1 : 0));`, 1],
  ['apps/cli', `export const made = [(globalThis.made ??= [])];`, 1],
  ['packages/agents', `export const n = Math.cos(Math.random());`, 2],
  ['packages/agents', `import '@sims/plot';`, 1],
  ['packages/zombie-sim', `export const n = Math.random() ** Date.now();`, 3],
])('in %s, %s breaks %i rules', async (folder, code, count) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${folder}/src/example.ts` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(
    new Array(count).fill(expect.stringMatching(/^no-restricted/)),
  );
});
