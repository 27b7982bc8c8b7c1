// Every name that a release had is still there. `surface.test.ts` keeps today's reports true, and these are never rewritten.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { frozen } from './packages';

const RELEASES = ['1.0', '1.1'];

/** A report's exports, or a program's options, each under its command. */
function namesIn(path) {
  const text = readFileSync(frozen(path), 'utf8');
  if (path.includes('api/'))
    return [...text.matchAll(/^export (?:{ \w+ as |{ |(?:abstract )?\w+\*? )(\w+)/gm)].map(
      ([, name]) => name,
    );
  return text.split(/^Usage: /m).flatMap((help) => {
    const [command] = /^[\w -]*/.exec(help);
    return (help.match(/(?<=^ {2}(-\w, )?)--[\w-]+/gm) ?? []).map((option) => `${command.trim()} ${option}`);
  });
}

it.for(
  RELEASES.flatMap((release) =>
    [...readdirSync(frozen(`${release}/api`)).map((name) => `api/${name}`), 'sims.txt', 'sims-sweep.txt'].map(
      (report) => ({ release, report }),
    ),
  ),
)('has every name of $report in release $release', ({ release, report }) => {
  const released = namesIn(`${release}/${report}`);
  expect(released).not.toEqual([]);
  expect(namesIn(report)).toEqual(expect.arrayContaining(released));
});
