import { messageOf, printable } from '@sims/core/internal';
import type { QueueOptions } from '@sims/experiment/internal';
import { shellCommand } from '@sims/files';
import { EXIT, exitStatusOf, io, stderr } from '@sims/terminal';
import { catalog } from './catalog';
import type { ConductOptions } from './options';
import { ProgressBar } from './progress';
import { newsText, queueAddress } from './queue';

export function warn(message: string): void {
  stderr.line(printable(`warning: ${message}`));
}

/** Called when the runs begin, with a line to say so and the folder that keeps them. */
export type Begin = (line: string, folder: string | undefined) => void;

/**
 * Carries out a sweep or a study with its progress, its warnings and Ctrl-C. Nothing, if it was interrupted.
 * `isLasting` tells an error that resuming would only meet again.
 */
export async function watch<Result>(
  work: (settings: QueueOptions, begin: Begin) => Promise<Result | undefined>,
  { workers, loadTimeout, queue }: ConductOptions,
  isLasting: (error: unknown) => boolean = () => false,
): Promise<Result | undefined> {
  const [bar, stop] = [new ProgressBar(), new AbortController()];
  let advice = '';
  const begin: Begin = (line, folder) => {
    // Until now there was nothing to keep, and Ctrl-C could simply end the program.
    io.interrupts.catch().addEventListener('abort', () => stop.abort());
    stderr.line(printable(folder === undefined ? line : `${line}, into ${folder}`));
    if (folder === undefined) return;
    const resume = shellCommand(['sims-sweep', 'resume', folder, ...(queue === true ? ['--queue'] : [])]);
    advice = ` What was done is kept. Go on with: ${resume}${typeof queue === 'string' ? ' --queue ADDRESS' : ''}`;
  };
  const settings: QueueOptions = {
    catalog,
    workers,
    loadTimeout,
    signal: stop.signal,
    onWarning: (message) => bar.note(printable(`warning: ${message}`)),
    queue: queue === undefined ? undefined : queueAddress(queue),
    onQueueNews: (news) => bar.note(printable(newsText(news))),
    onProgress: (progress) => bar.update(progress),
  };

  const result = await work(settings, begin)
    .catch((cause: unknown) => {
      if (cause === stop.signal.reason) return undefined;
      if (!advice || isLasting(cause) || exitStatusOf(cause) !== EXIT.failed) throw cause;
      throw new Error(messageOf(cause) + advice, { cause });
    })
    .finally(() => bar.finish());
  if (!result) stderr.line(`Interrupted.${advice}`);
  return result;
}
