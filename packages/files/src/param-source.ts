import { SimsError } from '@sims/core';

/** Some parameters, and where the user wrote them. */
export interface ParamSource {
  readonly values: unknown;
  /** Where a dotted name was written, if it was written here. */
  readonly placeOf: (name: string) => string | undefined;
}

/** Runs `resolve`, and adds to an error about a parameter the place where it was written. */
export function locating<Result>(
  sources: readonly Pick<ParamSource, 'placeOf'>[],
  resolve: () => Result,
): Result {
  try {
    return resolve();
  } catch (error) {
    if (!(error instanceof SimsError) || error.param === undefined) throw error;
    const { code, param, message } = error;
    const place = sources.map((source) => source.placeOf(param)).findLast((found) => found !== undefined);
    throw place === undefined ? error : new SimsError(code, `${place}: ${message}`, { param, cause: error });
  }
}
