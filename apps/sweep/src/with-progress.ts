import { messageOf, printable } from '@sims/core/internal';
import type { RunOptions } from '@sims/experiment/internal';
import { shellCommand } from '@sims/files';
import { EXIT, exitStatusOf, io, stderr } from '@sims/terminal';
import { catalog } from './catalog';
import type { CommandOptions } from './options';
import { ProgressBar } from './progress-bar';
import { queueAddress, queueEventText } from './queue';

/** Called when the runs begin, with a line to say so and the folder that keeps them. */
export type Announce = (line: string, folder: string) => void;

/**
 * Runs a sweep or a study with a progress bar, its warnings and Ctrl-C. Nothing, if it was interrupted.
 * `isLasting` tells an error that resuming would only meet again.
 */
export async function withProgress<Result>(
  work: (options: RunOptions, announce: Announce) => Promise<Result | undefined>,
  { workers, loadTimeout, queue }: CommandOptions,
  isLasting: (error: unknown) => boolean = () => false,
): Promise<Result | undefined> {
  const bar = new ProgressBar();
  const stop = new AbortController();
  let advice = '';
  const announce: Announce = (line, folder) => {
    // Until now there was nothing to keep, and Ctrl-C could simply end the program.
    io.interrupts.catch().addEventListener('abort', () => stop.abort());
    stderr.line(printable(`${line}, into ${folder}`));
    advice = ` What was done is kept. Go on with: ${resumeCommandLine(folder, queue)}`;
  };
  const options: RunOptions = {
    catalog,
    workers,
    loadTimeout,
    signal: stop.signal,
    onWarning: (message) => bar.note(printable(`warning: ${message}`)),
    queue: queue === undefined ? undefined : queueAddress(queue),
    onQueueEvent: (event) => bar.note(printable(queueEventText(event))),
    onProgress: (progress) => bar.update(progress),
  };

  let result: Result | undefined;
  try {
    result = await work(options, announce);
  } catch (cause) {
    if (cause !== stop.signal.reason) {
      const canResume = advice !== '' && !isLasting(cause) && exitStatusOf(cause) === EXIT.failed;
      throw canResume ? new Error(messageOf(cause) + advice, { cause }) : cause;
    }
  } finally {
    bar.finish();
  }
  if (!result) stderr.line(`Interrupted.${advice}`);
  return result;
}

/** An address is not repeated, since it may hold a password. */
function resumeCommandLine(folder: string, queue: CommandOptions['queue']): string {
  const command = shellCommand(['sims-sweep', 'resume', folder]);
  if (queue === undefined) return command;
  return queue === true ? `${command} --queue` : `${command} --queue ADDRESS`;
}
