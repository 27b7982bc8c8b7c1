import { delimiter } from 'node:path';

/** Whether this is `npm run test:release`, which adds what is slow and rarely breaks. */
export const isRelease = Boolean(process.env.SIMS_RELEASE);

/** For a table of cases: `[quick, ...releaseOnly(slow, slower)]`. */
export const releaseOnly = (...cases) => (isRelease ? cases : []);

/** This Node, and any others that SIMS_NODES lists, as PATH does folders. */
export const NODES = [process.execPath, ...(process.env.SIMS_NODES?.split(delimiter) ?? [])];
