import { messageOf } from '@sims/core/internal';

/** What to tell of an error. One that no library threw on purpose also goes to the console, which knows its place. */
export function errorText(error: unknown): string {
  // An error from a worker has lost its class.
  if (error instanceof Error && error.name === 'SimsError') return error.message;
  console.error(error);
  return `${messageOf(error).replace(/[^.!?]$/, '$&.')} The browser's console has more.`;
}
