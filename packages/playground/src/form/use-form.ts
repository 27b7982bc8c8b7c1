import type { ParamSchema } from '@sims/core/internal';
import { useState } from 'preact/hooks';
import type { OpenRun } from '../navigation/navigation';
import { validateDraft, type Draft, type Validation } from './draft';

interface Contents {
  readonly seed: string;
  /** The parameters that the fields show until something is typed. */
  readonly base: unknown;
  readonly draft: Draft;
  readonly errors: Validation['errors'];
  /** Each one moves the focus to the first error. */
  readonly failedSubmits: number;
}

/** What a form holds, and what can be done to it. */
export interface FormState extends Contents {
  readonly schema: ParamSchema<unknown>;
  readonly setSeed: (seed: string) => void;
  readonly type: (name: string, text: string) => void;
  /** Puts these parameters in place of all that was typed. */
  readonly fill: (params: unknown) => void;
  /** The parameters with all that was typed. Nothing if a field is wrong, and then the form says which. */
  readonly validate: () => unknown;
}

/** The form of a run. What is typed stays until a run with another seed or other parameters opens. */
export function useForm({ page, presenter, link }: OpenRun): FormState {
  const schema = page.model.params;
  const { seed, params } = presenter.start;
  const blank = { link, seed, base: params, draft: {}, errors: {}, failedSubmits: 0 };
  const [held, hold] = useState<Contents & { link: string }>(blank);
  const contents = held.link === link ? held : blank;
  const { base, draft, errors, failedSubmits } = contents;
  const change = (part: Partial<Contents>): void =>
    hold((latest) => ({ ...(latest.link === link ? latest : blank), ...part }));

  return {
    ...contents,
    schema,
    setSeed: (seed) => change({ seed }),
    type(name, text) {
      const next = { ...draft, [name]: text };
      // Nobody is scolded for a half-typed number, but an error on show goes as soon as it is mended.
      const isFaulty = Object.keys(errors).length > 0;
      change({ draft: next, errors: isFaulty ? validateDraft(schema, base, next).errors : errors });
    },
    fill: (params) => change({ base: params, draft: {}, errors: {} }),
    validate() {
      const validation = validateDraft(schema, base, draft);
      change({ errors: validation.errors });
      if (validation.params === undefined) change({ failedSubmits: failedSubmits + 1 });
      return validation.params;
    },
  };
}
