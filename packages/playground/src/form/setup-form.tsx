import { countOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../components/button';
import { useChanges } from '../hooks/use-changes';
import type { FocusRequest, Form } from './form';
import { AllParts } from './parts';
import { PresetChoice } from './preset-choice';

const CONTROL = 'input, select, textarea, button, summary';

interface Props {
  readonly form: Form;
  readonly onSubmit: () => void;
}

/** A form made from a model's schema. */
export function SetupForm({ form, onSubmit }: Props): VNode {
  useChanges(form);
  const element = useRef<HTMLFormElement>(null);
  const faults = Object.keys(form.errors).length;

  useLayoutEffect(() => {
    if (form.focus && element.current) controlFor(form.focus, element.current)?.focus();
    form.focus = undefined;
  });

  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit();
  };

  return (
    <form ref={element} class="card setup" aria-labelledby="setup" noValidate onSubmit={submit}>
      <h2 id="setup">Change the world</h2>
      <small id="slider-note">A slider starts the run again, with the same seed.</small>
      <PresetChoice form={form} />
      <AllParts form={form}>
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
      </AllParts>
      <div class="row submit">
        <button type="submit" class="primary">
          Start with these
        </button>
        <Button onPress={() => form.chooseDefaults()}>Defaults</Button>
        <p class="error" role="status">
          {form.errorAt('') ?? (faults > 0 ? `${countOf(faults, 'field')} to mend.` : '')}
        </p>
      </div>
    </form>
  );
}

function controlFor({ name, control }: FocusRequest, form: Element): HTMLElement | null {
  const place = form.querySelector(`[data-name="${CSS.escape(name)}"]`) ?? form;
  const wanted = control === 'add' ? ':scope > .adder .add' : ':scope > textarea';
  return place.querySelector(wanted) ?? place.querySelector(CONTROL);
}
