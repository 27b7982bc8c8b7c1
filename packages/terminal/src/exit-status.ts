import { SimsError, type ErrorCode } from '@sims/core';

export const EXIT = { done: 0, failed: 1, badInput: 2 } as const;

const BAD_INPUT: readonly ErrorCode[] = [
  'INVALID_ARGUMENT',
  'UNKNOWN_PARAM',
  'INVALID_PARAM',
  'TOO_MUCH_WORK',
  'UNKNOWN_POLICY',
  'UNKNOWN_PRESET',
  'UNKNOWN_RULES',
  'UNKNOWN_MODEL',
  'INVALID_MODEL',
  'INVALID_SAVE',
  'UNSUPPORTED_VERSION',
  'RULES_CHANGED',
  'INVALID_PLAN',
  'INVALID_FOLDER',
  'FOLDER_IN_USE',
  'INVALID_FILE',
];

/** Ends a command that has already said what went wrong. */
export class ReportedFailure extends Error {
  constructor(readonly status: number = EXIT.failed) {
    super(`The command has failed with status ${status}.`);
  }
}

export function exitStatusOf(error: unknown): number {
  if (error instanceof ReportedFailure) return error.status;
  return error instanceof SimsError && BAD_INPUT.includes(error.code) ? EXIT.badInput : EXIT.failed;
}
