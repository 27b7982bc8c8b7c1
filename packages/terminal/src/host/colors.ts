import { stdout } from '..';
import picocolors from 'picocolors';

/** They do nothing outside a terminal, or under NO_COLOR. */
export const colors = picocolors.createColors(stdout.hasColor);
