import typescript from 'typescript';
import { expect, it } from 'vitest';
import { frozen } from './packages';

it("compiles the model of release 1's manual, under strict", () => {
  const settings = { strict: true, module: 'nodenext', target: 'es2023', skipLibCheck: true, types: [] };
  const { options } = typescript.convertCompilerOptionsFromJson(settings, '.');
  const faults = typescript.getPreEmitDiagnostics(
    typescript.createProgram([frozen('1.0/gambler.ts')], options),
  );
  expect(faults.map(({ messageText }) => typescript.flattenDiagnosticMessageText(messageText, '\n'))).toEqual(
    [],
  );
});
