import type { ParamSchema } from '@sims/core/internal';
import { useState } from 'preact/hooks';
import type { OpenRun } from '../navigation/navigation';
import { judge, type Draft, type Verdict } from './draft';

interface Contents {
  readonly seed: string;
  /** The parameters that the fields show until something is typed. */
  readonly base: unknown;
  readonly draft: Draft;
  readonly errors: Verdict['errors'];
  /** How many times it has been refused. */
  readonly refusals: number;
}

/** What a form holds, and what can be done to it. */
export interface FormState extends Contents {
  readonly schema: ParamSchema<unknown>;
  readonly setSeed: (seed: string) => void;
  readonly type: (name: string, text: string) => void;
  /** Puts these parameters in place of all that was typed. */
  readonly fill: (params: unknown) => void;
  /** The parameters with all that was typed. Nothing if a field is wrong, and then the form says which. */
  readonly settle: () => unknown;
}

/** The form of a run. What is typed stays until a run with another seed or other parameters opens. */
export function useForm({ page, session, link }: OpenRun): FormState {
  const schema = page.model.params;
  const blank = { link, seed: session.seed, base: session.params, draft: {}, errors: {}, refusals: 0 };
  const [held, hold] = useState<Contents & { link: string }>(blank);
  const contents = held.link === link ? held : blank;
  const { base, draft, errors, refusals } = contents;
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
      change({ draft: next, errors: isFaulty ? judge(schema, base, next).errors : errors });
    },
    fill: (params) => change({ base: params, draft: {}, errors: {} }),
    settle() {
      const verdict = judge(schema, base, draft);
      change({ errors: verdict.errors, refusals: refusals + Number(verdict.params === undefined) });
      return verdict.params;
    },
  };
}
