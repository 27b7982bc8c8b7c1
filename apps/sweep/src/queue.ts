import { invalidArgument } from '@sims/core/internal';
import type { QueueEvent } from '@sims/experiment/internal';
import type { Command } from 'commander';

export function addQueueOption(command: Command): Command {
  return command
    .option('--queue [address]', 'a Redis server, as redis://HOST:PORT; alone, the one in SIMS_QUEUE')
    .on('option:queue', (address: string | null) => {
      if (address !== null && !/^rediss?:/i.test(address))
        command.showHelpAfterError(
          'The word after --queue was taken for its address. Give one, or put --queue last to use SIMS_QUEUE.',
        );
    });
}

/** `true` is the option without an address. */
export function queueAddress(given: string | true): string {
  const address = given === true ? process.env.SIMS_QUEUE : given;
  if (address) return address;
  throw invalidArgument('Give the queue as --queue redis://HOST:PORT, or in SIMS_QUEUE.');
}

export function queueEventText(event: QueueEvent): string {
  switch (event.type) {
    case 'noWorker':
      return `Waiting for a worker. Start one with: sims-sweep worker --queue ${event.server} (add any user and password, and --module for each module of yours)`;
    case 'serverLost':
      return `Lost the queue at ${event.server}. Waiting for it to come back.`;
    case 'declined':
      return `A worker (${event.worker}) declined: ${event.reason}`;
  }
}
