import { countOf, type Model } from '@sims/core';
import { freshSeed } from '@sims/files/portable';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Button } from '../components/button';
import type { Session } from '../session';
import { judge, type Draft } from './draft';
import { FieldGroup } from './field-group';
import { PresetChoice } from './preset-choice';

interface Props {
  readonly model: Model;
  readonly session: Session;
  readonly onStart: (seed: string, params: unknown) => void;
}

/** A form made from a model's schema. */
export function SetupForm({ model, session, onStart }: Props): VNode {
  const schema = model.params;
  const [seed, setSeed] = useState(session.seed);
  const [base, setBase] = useState(session.params);
  const [draft, setDraft] = useState<Draft>({});
  const [errors, setErrors] = useState<Readonly<Record<string, string>>>({});
  const [refusals, setRefusals] = useState(0);
  const form = useRef<HTMLFormElement>(null);
  const entries = useMemo(() => schema.list(base, { withUnset: true }), [schema, base]);
  const faults = Object.keys(errors).length;

  useEffect(() => form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(), [refusals]);

  const submit = (event: Event): void => {
    event.preventDefault();
    const verdict = judge(schema, base, draft);
    setErrors(verdict.errors);
    if (verdict.params === undefined) setRefusals(refusals + 1);
    else onStart(seed === '' ? freshSeed() : seed, verdict.params);
  };

  const type = (name: string, text: string): void => {
    const next = { ...draft, [name]: text };
    setDraft(next);
    // Nobody is scolded for a half-typed number, but an error on show goes as soon as it is mended.
    if (faults > 0) setErrors(judge(schema, base, next).errors);
  };

  const reset = (params: unknown): void => {
    setBase(params);
    setDraft({});
    setErrors({});
  };

  return (
    <form ref={form} class="card setup" aria-labelledby="setup" noValidate onSubmit={submit}>
      <h2 id="setup">Change the world</h2>
      <PresetChoice model={model} onChoice={reset} />
      <FieldGroup path="" entries={entries} form={{ schema, base, draft, errors, type, setBase }}>
        <div class="field">
          <label for="seed">Seed</label>
          <input
            id="seed"
            value={seed}
            aria-describedby="seed-help"
            onInput={(event) => setSeed(event.currentTarget.value)}
          />
          <small id="seed-help">Any text. Empty picks a fresh one</small>
        </div>
      </FieldGroup>
      <div class="row submit">
        <button type="submit" class="primary">
          Start with these
        </button>
        <Button onPress={() => reset(schema.defaults)}>Defaults</Button>
        <p class="error" role="status">
          {errors[''] ?? (faults > 0 ? `${countOf(faults, 'field')} to mend.` : '')}
        </p>
      </div>
    </form>
  );
}
