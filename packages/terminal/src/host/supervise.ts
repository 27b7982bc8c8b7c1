import type { Action, Model } from '@sims/core';
import { messageOf, printable } from '@sims/core/internal';
import { discardDrafts } from '@sims/files';
import { setTimeout } from 'node:timers/promises';
import { EXIT, ReportedFailure } from '../exit-status';
import { io, stderr, stdout } from '../io';
import { SIGNAL_STATUS_BASE } from '../run-process';
import { SaveWriter } from './save-writer';
import { startThread } from './serve-thread';
import type { Unattended } from './unattended';

/** How long the thread has to finish its step after a signal, to leave once it has ended, and to die, in milliseconds. */
const GRACE = { step: 1200, leaving: 1200, death: 300 };

/** From the thread. */
export type Report =
  | { readonly type: 'opened'; readonly paths: readonly string[] }
  | { readonly type: 'took'; readonly action: Action }
  | { readonly type: 'stopping' }
  | { readonly type: 'ended'; readonly status: number };

type Ending = { readonly status: number } | { readonly failure: unknown } | 'stuck';

/**
 * Has a thread carry out a run. If the thread dies, or is deaf to a signal, the save is written from here.
 * It is no process, as a sweep's worker is, because it writes to this program's descriptors, such as /dev/fd/63.
 */
export async function supervise(model: Model, request: Unattended): Promise<void> {
  const { start, options } = request;
  const { columns, rows } = stdout.size;
  const thread = startThread(
    { run: request, streams: { stdin: io.stdin, stdout: io.stdout, stderr: io.stderr } },
    {
      env: { ...process.env, COLUMNS: String(columns), LINES: String(rows) },
    },
  );
  const actions = options.replayed === undefined ? [...start.actions] : [];
  let outputs: readonly string[] = [];
  let isStopping = false;

  const exited = new Promise((resolve) => thread.on('exit', resolve));
  const ending = await new Promise<Ending>((end) => {
    thread.on('error', (failure) => end({ failure }));
    thread.on('exit', (status) => end({ failure: `It exited with status ${status}.` }));
    thread.on('message', (report: Report) => {
      if (report.type === 'opened') outputs = report.paths;
      if (report.type === 'took') actions.push(report.action);
      if (report.type === 'stopping') isStopping = true;
      if (report.type === 'ended') end(report);
    });
    io.interrupts.catch().addEventListener('abort', () => {
      thread.postMessage('stop');
      void setTimeout(GRACE.step, undefined, { ref: false }).then(() => isStopping || end('stuck'));
    });
  });
  if (ending !== 'stuck') await Promise.race([exited, setTimeout(GRACE.leaving, undefined, { ref: false })]);
  const hasDied = await Promise.race([thread.terminate(), setTimeout(GRACE.death, false, { ref: false })]);
  // Node cannot exit while a thread waits for the system.
  if (hasDied === false && ending === 'stuck') setImmediate(dieOfSignal);

  if (ending !== 'stuck' && 'status' in ending) {
    if (ending.status !== EXIT.done) throw new ReportedFailure(ending.status);
    return;
  }
  outputs.forEach(discardDrafts);
  const save = outputs.find((path) => path === options.save);
  const diceChanges = start.diceChanges.filter(({ at }) => at <= actions.length);
  const moves = start.moves?.filter(({ at, count }) => at + count <= actions.length);
  // There is no run here to take a fingerprint of, and that of the start is of another position.
  if (save !== undefined)
    new SaveWriter(model, [start]).write(
      { ...start, actions, diceChanges, moves, fingerprint: undefined },
      save,
    );
  if (ending !== 'stuck') {
    const culprit = options.policy === undefined ? 'The run' : `The policy ${options.policy.join(' or ')}`;
    throw new Error(`${culprit} failed: ${messageOf(ending.failure)}`, { cause: ending.failure });
  }
  const kept = save === undefined ? '' : ` The steps before it are saved in ${save}.`;
  const lost = outputs.some((path) => path !== save) ? ' No other file was finished.' : '';
  stderr.line(printable(`Stopped in the middle of a step, with seed ${start.seed}.${kept}${lost}`));
}

function dieOfSignal(): void {
  io.interrupts.release();
  process.kill(process.pid, Number(process.exitCode) - SIGNAL_STATUS_BASE);
}
