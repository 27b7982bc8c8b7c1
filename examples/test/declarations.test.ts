import { fileURLToPath } from 'node:url';
import typescript from 'typescript';
import { expect, it } from 'vitest';
import { isRelease } from '../../scripts/tier.mjs';

const pathOf = (name) => fileURLToPath(new URL(name, import.meta.url));

// It reads the packages' declarations, which only the release tier builds.
it.runIf(isRelease)("compiles users' programs with declarations, which name only public entries", () => {
  const { config } = typescript.readConfigFile(pathOf('../tsconfig.json'), typescript.sys.readFile);
  const { options, fileNames } = typescript.parseJsonConfigFileContent(config, typescript.sys, pathOf('..'));
  const files = [...fileNames, pathOf('exported.ts'), pathOf('../../release/frozen/1.0/gambler.ts')];
  const program = typescript.createProgram(files, {
    ...options,
    rootDir: undefined,
    emitDeclarationOnly: true,
  });

  const faults = typescript.getPreEmitDiagnostics(program);
  expect(faults.map(({ messageText }) => typescript.flattenDiagnosticMessageText(messageText, '\n'))).toEqual(
    [],
  );

  let declarations = '';
  program.emit(undefined, (_, text) => {
    declarations += text;
  });
  expect(new Set(declarations.match(/@sims\/[^'"]+/g))).toEqual(
    new Set(
      ['core', 'agents', 'halloween', 'rpsls-maze', 'rpg-party', 'zombie-sim'].map((name) => `@sims/${name}`),
    ),
  );
});
