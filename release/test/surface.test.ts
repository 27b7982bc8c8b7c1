// What programs are written against, today. `vitest run -u` records an addition; an export that goes or changes is a break.
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { frozen, packages, useSims, useSweep } from './packages';

const entries = packages.flatMap(({ name, path, exports }) =>
  Object.entries(exports)
    .filter(([subpath]) => !['./package.json', './internal'].includes(subpath))
    .map(([subpath, target]) => ({
      name: (name + subpath.slice(1)).replace('@sims/', '').replace('/', '-'),
      path,
      types: (target.import ?? target).types,
    })),
);

it.for(entries)(
  'keeps the API of $name, documents each export, and exports every type that it names',
  async ({ name, path, types }) => {
    const scratch = mkdtempSync(join(tmpdir(), 'sims-api-'));
    onTestFinished(() => rmSync(scratch, { recursive: true }));
    const entry = join(path, types);
    const compilerOptions = {
      strict: true,
      module: 'nodenext',
      target: 'es2023',
      skipLibCheck: true,
      types: [],
    };
    const silent = { default: { logLevel: 'none' } };
    const config = ExtractorConfig.prepare({
      configObjectFullPath: undefined,
      packageJsonFullPath: join(path, 'package.json'),
      configObject: {
        projectFolder: path,
        mainEntryPointFilePath: entry,
        newlineKind: 'lf',
        compiler: { overrideTsconfig: { compilerOptions, files: [entry] } },
        apiReport: {
          enabled: true,
          includeForgottenExports: true,
          reportFileName: name,
          reportFolder: scratch,
          reportTempFolder: join(scratch, 'draft'),
        },
        messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
      },
    });
    Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
    const report = readFileSync(join(scratch, `${name}.api.md`), 'utf8');
    const declarations = /```ts\n([^]*)```/.exec(report)[1].replace(/^ *\/\/.*\n/gm, '');
    await expect(declarations.trimStart()).toMatchFileSnapshot(frozen(`api/${name}.txt`));
    expect(report.match(/(?<=^\/\/ @.*\(undocumented\)\n)export .*/gm) ?? []).toEqual([]);

    // A second entry, such as core/testing, may name what its package's first exports.
    const first = entries.find((other) => other.path === path).name;
    const both = declarations + (first === name ? '' : readFileSync(frozen(`api/${first}.txt`), 'utf8'));
    const named =
      declarations.match(/(?<=^(?:abstract class|class|interface|type|const|function) )\w+/gm) ?? [];
    const isExported = (type) =>
      new RegExp(`^export (\\w+ )+${type}\\b|^export { ${type} as`, 'm').test(both);
    expect(named.filter((type) => !isExported(type))).toEqual([]);
  },
);

const PROGRAMS = { sims: useSims(), 'sims-sweep': useSweep() };

it.for(Object.entries(PROGRAMS))('keeps the commands and options of %s', async ([name, program]) => {
  const helpOf = (words) => {
    const help = program.run([...words, '--help']).stdout;
    const commands = /^Commands:\n((?: .*\n)*)/m.exec(help)?.[1].match(/(?<=^ {2})(?!help\b)\w+/gm) ?? [];
    return [help, ...commands.flatMap((command) => helpOf([...words, command]))];
  };
  await expect(helpOf([]).join('\n')).toMatchFileSnapshot(frozen(`${name}.txt`));
});
