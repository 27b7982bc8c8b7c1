import { countOf, printable } from '@sims/core/internal';
import { serveQueue, type QueueWorkerEvent } from '@sims/experiment/internal';
import { io, repeatable, stderr } from '@sims/terminal';
import { Command } from 'commander';
import { catalog } from '../catalog';
import { warn } from '../messages';
import { addOptions, type CommandOptions } from '../options';
import { queueAddress } from '../queue';

interface WorkerOptions extends CommandOptions {
  readonly module?: readonly string[];
}

export function workerCommand(): Command {
  const command = new Command('worker')
    .description('work for the sweeps on a queue, until Ctrl-C')
    .option('--module <file>', 'a model or policy of yours that it may run; repeatable', repeatable);
  return addOptions(command).action(serve);
}

async function serve({ queue = true, workers, loadTimeout, module: modules }: WorkerOptions): Promise<void> {
  try {
    await serveQueue(queueAddress(queue), {
      catalog,
      modules,
      workers,
      loadTimeout,
      signal: io.interrupts.catch(),
      onEvent: (event) => stderr.line(printable(eventText(event))),
      onWarning: warn,
    });
  } finally {
    // BullMQ keeps trying a server that is down, even once it has been closed.
    setImmediate(() => process.exit());
  }
}

function eventText(event: QueueWorkerEvent): string {
  switch (event.type) {
    case 'ready':
      return `Ready for sweeps at ${event.server}, with ${countOf(event.processes, 'process', 'processes')}.`;
    case 'joined':
      return `Working for ${event.sweep}.`;
    case 'left':
      return `Done with ${event.sweep}.`;
    case 'declined':
      return `Declined ${event.sweep}: ${event.reason}`;
  }
}
