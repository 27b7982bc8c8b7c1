import { matchName, messageOf } from '@sims/core';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import type { FormState } from './form-state';
import { labelOf } from './label-of';

/** Adds a monster, a weapon or a spell to its table, as a copy of the last one, to be changed from there. */
export function NewKind({
  path,
  kinds,
  form,
}: {
  readonly path: string;
  readonly kinds: readonly string[];
  readonly form: FormState;
}): VNode {
  const [name, setName] = useState('');
  const [error, setError] = useState<string>();
  const id = `new-${path}`;
  const original = kinds.at(-1)!;

  const add = (): void => {
    const { schema, base } = form;
    const from = `${path}${original}.`;
    const kind = name.trim().replace(/[\s.]+/g, '-');
    const copy = schema
      .list(base)
      .filter((entry) => entry.name.startsWith(from))
      .map((entry) => [`${path}${kind}.${entry.name.slice(from.length)}`, entry.value] as const);
    try {
      if (matchName(kind, kinds)) throw new Error('That name is taken.');
      form.setBase(schema.resolve(base, Object.fromEntries(copy)));
      setName('');
      setError(undefined);
    } catch (cause) {
      setError(messageOf(cause));
    }
  };

  return (
    <div class="field new-kind">
      <label for={id}>Name of a new kind</label>
      <div class="row">
        <input
          id={id}
          value={name}
          aria-describedby={`${id}-help`}
          onInput={(event) => setName(event.currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        <Button onPress={add}>Add</Button>
      </div>
      <small id={`${id}-help`} role="status" class={error === undefined ? undefined : 'error'}>
        {error ?? `It begins as a copy of ${labelOf(original)}`}
      </small>
    </div>
  );
}
