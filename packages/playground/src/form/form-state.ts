import type { ParamSchema } from '@sims/core';
import type { Draft, Verdict } from './draft';

/** What the parts of a form share. */
export interface FormState {
  readonly schema: ParamSchema<unknown>;
  /** The parameters that the fields show until something is typed. */
  readonly base: unknown;
  readonly draft: Draft;
  readonly errors: Verdict['errors'];
  readonly type: (name: string, text: string) => void;
  readonly setBase: (params: unknown) => void;
}
