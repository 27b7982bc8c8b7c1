import { matchName, messageOf } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import { kindKey } from './kind-key';
import { labelOf } from './label-of';
import { replaced, valueAt } from './param-values';
import type { FormState } from './use-form';

interface Props {
  /** The table's dotted name, with a last dot. */
  readonly path: string;
  readonly kinds: readonly string[];
  readonly form: FormState;
}

/** Adds a monster, a weapon or a spell to its table, as a copy to be changed from there, and removes it again. */
export function OwnKinds({ path, kinds, form }: Props): VNode {
  const { schema } = form;
  const [name, setName] = useState('');
  const [chosen, choose] = useState<string>();
  const [error, setError] = useState<string>();
  const id = `new-${path}`;
  const added = kinds.filter((kind) => valueAt(schema.defaults, path + kind) === undefined);
  const original = kinds.find((kind) => kind === chosen) ?? kinds.findLast((kind) => !added.includes(kind));

  const put = (kind: string, from: string | undefined): void => {
    const params = form.validate();
    if (params === undefined) return;
    try {
      form.fill(replaced(schema, params, { [path + kind]: from && valueAt(params, path + from) }));
      setName('');
      setError(undefined);
    } catch (cause) {
      setError(messageOf(cause));
    }
  };

  const add = (): void => {
    const kind = kindKey(name.replaceAll('.', ' '));
    if (matchName(kind, kinds)) setError('That name is taken.');
    else put(kind, original ?? kinds[0]);
  };

  return (
    <div class="field own-kinds">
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
        <label>
          A copy of
          <select value={original} onInput={(event) => choose(event.currentTarget.value)}>
            {kinds.map((kind) => (
              <option key={kind} value={kind}>
                {labelOf(kind)}
              </option>
            ))}
          </select>
        </label>
        <Button onPress={add}>Add</Button>
      </div>
      <small id={`${id}-help`} role="status" class="error">
        {error}
      </small>
      <div class="row">
        {added.map((kind) => (
          <Button key={kind} onPress={() => put(kind, undefined)}>
            Remove {labelOf(kind)}
          </Button>
        ))}
      </div>
    </div>
  );
}
