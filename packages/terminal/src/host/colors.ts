import picocolors from 'picocolors';
import { stdout } from '../io';

export type Colors = ReturnType<typeof picocolors.createColors>;

const IN_COLOR = picocolors.createColors(true);
const PLAIN = picocolors.createColors(false);

/** They do nothing outside a terminal, or under NO_COLOR. */
export function colors(): Colors {
  return stdout.hasColor ? IN_COLOR : PLAIN;
}
