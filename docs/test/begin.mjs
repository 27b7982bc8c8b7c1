// node begin.mjs PROGRAM ARGS: runs a command that would go on for long until it is under way, and then presses Ctrl-C.
import { spawn } from 'node:child_process';

const UNDER_WAY = /^(Tuning|Sweeping|Ready) .*\n|http:\/\/\S+\s/m;

const child = spawn(process.execPath, process.argv.slice(2));
const closed = new Promise((resolve) => child.on('close', resolve));
let printed = '';
const found = await new Promise((resolve) => {
  for (const stream of [child.stdout, child.stderr])
    stream.on('data', (text) => {
      printed += text;
      const match = UNDER_WAY.exec(printed);
      if (match) resolve(match[0]);
    });
  closed.then(() => resolve(undefined));
});
try {
  if (!found) throw new Error(`It ended before it was under way:\n${printed}`);
  if (found.startsWith('http') && !(await fetch(found.trim())).ok) throw new Error(`No page at ${found}`);
} finally {
  child.kill('SIGINT');
  await closed;
}
