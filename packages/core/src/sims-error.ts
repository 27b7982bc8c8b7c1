/** What went wrong. Codes are stable; messages may be reworded. */
export type ErrorCode =
  | 'INVALID_ARGUMENT'
  | 'UNKNOWN_PARAM'
  | 'INVALID_PARAM'
  | 'ILLEGAL_ACTION'
  | 'UNKNOWN_COMMAND'
  | 'RUN_ENDED'
  | 'STEP_IN_LISTENER'
  | 'CANNOT_UNDO'
  | 'TOO_MUCH_WORK'
  | 'UNKNOWN_RULES'
  | 'UNKNOWN_POLICY'
  | 'UNKNOWN_PRESET'
  | 'UNKNOWN_MODEL'
  | 'INVALID_MODEL'
  | 'INVALID_SAVE'
  | 'UNSUPPORTED_VERSION'
  | 'RULES_CHANGED'
  | 'CONTRACT_BROKEN'
  | 'INVALID_PLAN'
  | 'INVALID_FOLDER'
  | 'FOLDER_IN_USE'
  | 'RUN_FAILED'
  | 'QUEUE_FAILED'
  | 'INVALID_FILE'
  | 'WRITE_FAILED';

/** Every error that a Sims library throws on purpose. */
export class SimsError extends Error {
  override readonly name: string = 'SimsError';
  /** The dotted name of the parameter at fault, if there is one. */
  readonly param: string | undefined;

  constructor(
    readonly code: ErrorCode,
    message: string,
    { param, ...options }: { readonly param?: string; readonly cause?: unknown } = {},
  ) {
    super(message, options);
    this.param = param;
  }

  /** A user's module may bring its own copy of this class, whose errors count too. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this === SimsError && value instanceof Error && value.name === 'SimsError' && 'code' in value;
  }
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  // An object without a prototype cannot be made into text.
  return typeof error === 'object' && error && !('toString' in error) ? '[object Object]' : String(error);
}

/** The error for a mistake in a definition. `problem` follows the model's name. */
export function invalidModel(id: string, problem: string): SimsError {
  return new SimsError('INVALID_MODEL', `The model ${id} ${problem}`);
}

/** The error for a mistake in a call. */
export function invalidArgument(message: string): SimsError {
  return new SimsError('INVALID_ARGUMENT', message);
}
