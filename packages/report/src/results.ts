import type { Sweep } from '@sims/experiment';

/** What figures and tables are made from: a sweep, which in a page has no folder. */
export type Results = Omit<Sweep, 'folder'>;
