import { writeAll } from '@sims/files';

/** What a user's code prints is no part of the output, and must come out even if that code never returns. */
export function divertPrints(descriptor: number): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.write = (data: string | Uint8Array): boolean => {
      writeAll(descriptor, data);
      return true;
    };
  }
}
