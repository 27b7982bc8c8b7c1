import { countOf, printable } from '@sims/core/internal';
import { serveQueue, type WorkerNews } from '@sims/experiment/internal';
import { io, repeatable, stderr } from '@sims/terminal';
import { Command } from 'commander';
import { catalog } from '../catalog';
import { addWorkersOption, type ConductOptions } from '../options';
import { warn } from '../watch';
import { addQueueOption, queueAddress } from '../queue';

export function workerCommand(): Command {
  const command = new Command('worker').description('work for the sweeps on a queue, until Ctrl-C');
  return addWorkersOption(addQueueOption(command))
    .option('--module <file>', 'a model or policy of yours that it may run; repeatable', repeatable)
    .action(
      async ({
        queue = true,
        workers,
        loadTimeout,
        module: modules,
      }: ConductOptions & { module?: string[] }) => {
        const onNews = (news: WorkerNews): void => stderr.line(printable(newsText(news)));
        const options = {
          catalog,
          modules,
          workers,
          loadTimeout,
          signal: io.interrupts.catch(),
          onNews,
          onWarning: warn,
        };
        try {
          await serveQueue(queueAddress(queue), options);
        } finally {
          // BullMQ keeps trying a server that is down, even once it has been closed.
          setImmediate(() => process.exit());
        }
      },
    );
}

function newsText(news: WorkerNews): string {
  if (news.type === 'ready')
    return `Ready for sweeps at ${news.server}, with ${countOf(news.threads, 'thread')}.`;
  if (news.type === 'declined') return `Declined ${news.sweep}: ${news.reason}`;
  return `${news.type === 'joined' ? 'Working for' : 'Done with'} ${news.sweep}.`;
}
