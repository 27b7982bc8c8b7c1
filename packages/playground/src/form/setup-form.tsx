import type { Model } from '@sims/core';
import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { FieldGroup } from './field-group';
import { fieldsOf } from './param-values';
import { PresetChoice } from './preset-choice';
import type { FormState } from './use-form';

interface Props {
  readonly model: Model;
  readonly form: FormState;
  readonly onSubmit: () => void;
}

/** A form made from a model's schema. */
export function SetupForm({ model, form, onSubmit }: Props): VNode {
  const { schema, base, errors, failedSubmits } = form;
  const element = useRef<HTMLFormElement>(null);
  const entries = useMemo(() => fieldsOf(schema, base), [schema, base]);
  const faults = Object.keys(errors).length;

  useEffect(
    () => element.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus(),
    [failedSubmits],
  );

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };

  return (
    <form ref={element} class="card setup" aria-labelledby="setup" noValidate onSubmit={submit}>
      <h2 id="setup">Change the world</h2>
      <PresetChoice model={model} onChoice={form.fill} />
      <FieldGroup path="" entries={entries} form={form}>
        <div class="field">
          <label for="seed">Seed</label>
          <input
            id="seed"
            value={form.seed}
            aria-describedby="seed-help"
            onInput={(event) => form.setSeed(event.currentTarget.value)}
          />
          <small id="seed-help">Any text. Empty picks a fresh one</small>
        </div>
      </FieldGroup>
      <div class="row submit">
        <button type="submit" class="primary">
          Start with these
        </button>
        <Button onPress={() => form.fill(schema.defaults)}>Defaults</Button>
        <p class="error" role="status">
          {errors[''] ?? (faults > 0 ? `${countOf(faults, 'field')} to mend.` : '')}
        </p>
      </div>
    </form>
  );
}
