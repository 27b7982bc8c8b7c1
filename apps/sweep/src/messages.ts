import { printable } from '@sims/core/internal';
import { stderr } from '@sims/terminal';

export function warn(message: string): void {
  stderr.line(printable(`warning: ${message}`));
}
