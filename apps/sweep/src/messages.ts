import { SimsError } from '@sims/core';
import { printable } from '@sims/core/internal';
import { stderr } from '@sims/terminal';

export function warn(message: string): void {
  stderr.line(printable(`warning: ${message}`));
}

export function badArgument(message: string): SimsError {
  return new SimsError('INVALID_ARGUMENT', message);
}
