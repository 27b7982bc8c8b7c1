import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  linkSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { PendingFile, shellCommand, writeWholeFile } from '../src';
import { readConfig, readSave } from '../src/documents';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'sims '));
});
afterEach(() => rmSync(folder, { recursive: true }));

function file(content, name = 'file') {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

describe('a config', () => {
  const text = '# Zoë\nname: Zoë\ntable:\n  size: 3\n';
  const utf16 = (content) => Buffer.from(content, 'utf16le');

  it.each([
    ['UTF-8', text],
    ['a byte-order mark and CRLF', `\ufeff${text.replaceAll('\n', '\r\n')}`],
    ['UTF-16', utf16(`\ufeff${text}`)],
    ['UTF-16 without a mark', utf16(text)],
    ['big-endian UTF-16', utf16(`\ufeff${text}`).swap16()],
    ['big-endian UTF-16 without a mark', utf16(text).swap16()],
    ['Windows-1252 up to its last byte', Buffer.from('table: { size: 3 }\nname: Zoë', 'latin1')],
    ['Windows-1252', Buffer.from(text, 'latin1')],
    ['document markers', `---\n${text}---\n`],
    [
      'JSON as an editor keeps it',
      '// mine\n{ "$schema": "./s.json", "name": "Zoë", /* ! */\n"table": { "size": 3, }, // last\n}',
    ],
    ['a closing bracket in the first column', 'name: Zoë\ntable: {\n  size: 3\n}\n'],
    ['the tags of another program', 'name: !!python/unicode Zoë\ntable: !Table { size: !!int 3 }'],
    ['JSON that breaks a line before a colon', '{ "name"\n: "Zoë", "table" \n\n :{ "size"\n:3 } }'],
    ['a merged alias', 'name: Zoë\ntable: { <<: [&base { size: 3 }, *base] }'],
    ['JSON with tabs', JSON.stringify({ name: 'Zoë', table: { size: 3 } }, null, '\t')],
  ])('may be written with %s', (_, content) => {
    expect(readConfig(file(content)).values).toEqual({ name: 'Zoë', table: { size: 3 } });
  });

  it('keeps the curly quotes of Windows-1252, and the slashes of YAML', () => {
    const config = Buffer.from('name: O\x92Neil\nat: { url: http://x/y }', 'latin1');
    expect(readConfig(file(config)).values).toEqual({ name: 'O’Neil', at: { url: 'http://x/y' } });
  });

  it('may use one alias for ten thousand homes', () => {
    const { homes } = readConfig(
      file(`homes:\n  - &home [{ kind: Ghoul }]\n${'  - *home\n'.repeat(9999)}`),
    ).values;
    expect(homes).toEqual(new Array(10_000).fill([{ kind: 'Ghoul' }]));
  });

  it('may be empty', () => {
    expect(readConfig(file('# nothing\n')).values).toEqual({});
  });

  it('knows the line of a name, nested, dotted or in a list', () => {
    const source = readConfig(file('a:\n  Bee: 1\nc.d: 2\nlist:\n  - x: 1\n  - y: 2\n'));
    const lines = ['a.bee', 'a.missing', 'c.d', 'list.1.y', 'other'].map(
      (name) => source.placeOf(name)?.split('line ')[1],
    );
    expect(lines).toEqual(['2', '1', '3', '6', undefined]);
  });

  const bomb = Array.from(
    { length: 30 },
    (_, level) => `k${level}: &k${level} [${level ? `*k${level - 1}, `.repeat(9) : 'x'}]`,
  ).join('\n');

  it.each([
    ['broken', 'a: 1\nb: [1\nc: 2', /line 3: This is not valid YAML/],
    ['pasted from a page', 'a: 1\nb:\u00a02\nc: 3', /line 2: This line has a no-break space/],
    ['a repeated key', 'a: 1\na: 2', /line 2: "a" is given twice/],
    ['two documents', 'a: 1\n---\nb: 2', /second document/],
    ['in a Markdown fence', '```yaml\na: 1\n```', /line 1: This line is the fence/],
    ['commented like JSON', '// mine\na: 1', /A comment starts with #/],
    ['merged without a star', 'a: &base { b: 1 }\nt: {<<: base}\nc: 1', /line 2: << merges an alias.*\*base/],
    ['merged without a star, in a list', 't:\n  <<: [base]\n  c: 1', /line 2: << merges an alias/],
    ['a list', '- 1', /must hold lines like/],
    ['binary', Buffer.of(137, 80, 78, 71, 0, 0), /not a text file/],
    ['huge', ' '.repeat(16 * 2 ** 20 + 1), /limit of 16 MB/],
    ['deep', '['.repeat(1e6), /limit of 64 levels/],
    ['aliases without end', bomb, /aliases cannot be expanded/],
  ])('is refused when %s', (_, content, message) => {
    expect(() => readConfig(file(content))).toThrow(
      expect.objectContaining({
        code: 'INVALID_FILE',
        message: expect.stringMatching(message),
      }),
    );
  });

  it('is refused when a dotted name says otherwise than a table', () => {
    expect(() => readConfig(file('a: { b: 1 }\na.b: 2'))).toThrow(/line 2: "a.b" is given twice/);
  });

  it.each(['12345678901234567891', '-9007199254740993', '0xffffffffffffffff1', '1e-400'])(
    'is refused when it has the number %s, which would arrive as another',
    (word) => {
      expect(() => readConfig(file(`id: ${word}`))).toThrow(/line 1: id is .* cannot hold.*double quotes/);
      expect(readConfig(file(`id: "${word}"`)).values).toEqual({ id: word });
    },
  );

  it('may have a large number that arrives as it is', () => {
    const { values } = readConfig(
      file('all: [9007199254740992, 100000000000000000000, 1e30, 0e5, 0.0, +007]'),
    );
    expect(values.all).toEqual([2 ** 53, 1e20, 1e30, 0, 0, 7]);
  });

  it('may nest 64 levels, and no more', () => {
    const nested = (levels) => file(`${'{"a":'.repeat(levels)}1${'}'.repeat(levels)}`);
    expect(readConfig(nested(64)).values).toEqual(readSave(nested(64)));
    expect(() => readConfig(nested(65))).toThrow(/64 levels/);
    expect(() => readSave(nested(65))).toThrow(/64 levels/);
  });
});

it('a save names the line where its JSON breaks, and brackets in its text are no levels', () => {
  expect(() => readSave(file('{\n"a": 1,\n"b" 2}'))).toThrow(/line 3: The save is damaged/);
  expect(readSave(file(JSON.stringify(['"'.padEnd(99, '[')])))).toHaveLength(1);
});

it.each(['humans,zombies\n1,2\n', '<!doctype html>', '{"type":"moved"}\n{"type":"won"}\n'])(
  '%j is no save, and not a damaged one',
  (text) => {
    expect(() => readSave(file(text))).toThrow(/This is not a save/);
  },
);

describe('a pending file', () => {
  it('leaves the old one until it is committed', () => {
    const path = file('old');
    const [kept, dropped] = [new PendingFile(path), new PendingFile(path)];
    dropped.write('x'.repeat(1e5));
    dropped.discard();
    kept.write('new ');
    kept.write(Buffer.from('bytes'));
    expect(readFileSync(path, 'utf8')).toBe('old');
    kept.commit();
    expect([readFileSync(path, 'utf8'), readdirSync(folder)]).toEqual(['new bytes', ['file']]);
  });

  it('writes through a link', () => {
    const [path, link] = [file('old'), join(folder, 'link')];
    symlinkSync(path, link);
    writeWholeFile(link, 'new');
    expect([readFileSync(path, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true]);
  });

  it('follows a link to nothing yet', () => {
    symlinkSync('later', join(folder, 'link'));
    writeWholeFile(join(folder, 'link'), 'new');
    expect(readFileSync(join(folder, 'later'), 'utf8')).toBe('new');
  });

  it('keeps the mode and the other names of the old one', () => {
    const [path, shared] = [file('old'), file('old', 'shared')];
    chmodSync(path, 0o666);
    linkSync(shared, join(folder, 'twin'));
    for (const target of [path, shared]) writeWholeFile(target, 'new');
    expect([
      lstatSync(path).mode & 0o777,
      readFileSync(join(folder, 'twin'), 'utf8'),
      readdirSync(folder).length,
    ]).toEqual([0o666, 'new', 3]);
  });

  it('says why it cannot be written', () => {
    expect(() => new PendingFile(folder)).toThrow(/it is a folder/);
    expect(() => new PendingFile(join(folder, 'no', 'file'))).toThrow(/no such file or folder/);
  });
});

it.skipIf(process.platform === 'win32')('a shell reads a quoted command back word for word', () => {
  const words = ['plain', 'two words', "it's", '$HOME `id`', '', 'a=[1,"b"]', "-\t'é' %s\\n"];
  expect(execFileSync('sh', ['-c', shellCommand(['printf', '%s\\n', ...words])], { encoding: 'utf8' })).toBe(
    `${words.join('\n')}\n`,
  );
});
