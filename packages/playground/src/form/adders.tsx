import { joinName, matchName, problemOfKindKey, type TableSpec } from '@sims/core/internal';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from '../components/button';
import type { Form } from './form';
import { keyOf } from './kind-key';
import { labelAt, labelOf } from './label-of';
import { copyOfKind, newValue } from './new-value';
import { namesAt, splitName } from './param-values';

// The controls that add a part to a parameter, or remove one.

interface Props {
  /** The parameter's, dotted. */
  readonly name: string;
  readonly form: Form;
}

export function AddButton({ name, form, onPress }: Props & { readonly onPress: () => void }): VNode {
  return (
    <Button kind="add" onPress={onPress}>
      Add <span class="unseen">to {labelAt(form.schema.spec, name)}</span>
    </Button>
  );
}

/** `isSmall` is for the side of a field. */
export function RemoveButton({ name, form, isSmall = false }: Props & { readonly isSmall?: boolean }): VNode {
  return (
    <Button onPress={() => form.remove(name, splitName(name)[0])}>
      {isSmall && <span aria-hidden="true">×</span>}
      <span class={isSmall ? 'unseen' : undefined}>Remove {labelAt(form.schema.spec, name)}</span>
    </Button>
  );
}

/** Adds one of some known names that the parameter still lacks. */
export function AddByChoice({
  name,
  form,
  choices,
  valueFor,
}: Props & {
  readonly choices: readonly string[];
  readonly valueFor: (part: string) => unknown;
}): VNode | null {
  const present = namesAt(form.draft, name);
  const absent = choices.filter((choice) => !matchName(choice, present));
  const [chosen, choose] = useChoice(absent, absent[0]);
  if (chosen === undefined) return null;
  return (
    <div class="row adder">
      <Choice parts={absent} chosen={chosen} onChoice={choose}>
        <span class="unseen">What to add to {labelAt(form.schema.spec, name)}</span>
      </Choice>
      <AddButton name={name} form={form} onPress={() => form.add(joinName(name, chosen), valueFor(chosen))} />
    </div>
  );
}

/** Adds an entry under a new name. Where the table comes with kinds, such as monsters, it is a copy of one. */
export function AddByName({ name, form, spec }: Props & { readonly spec: TableSpec }): VNode {
  const [text, setText] = useState('');
  // It is about the values at that time, so it goes when they change.
  const [refusal, refuse] = useState<{ problem: string; draft: unknown }>();
  const problem = refusal && refusal.draft === form.draft ? refusal.problem : undefined;
  const present = namesAt(form.draft, name);
  const builtIn = spec.entry.kind === 'group' ? namesAt(form.schema.defaults, name) : [];
  // The first kind is often the odd one out, as the Person is among Halloween's monsters.
  const [original, choose] = useChoice(present, builtIn.at(-1));
  const id = `new-${name}`;

  const add = (): void => {
    const key = keyOf(text);
    const found = problemOfName(key, present);
    if (found) return refuse({ problem: found, draft: form.draft });
    const copy = original && copyOfKind(spec.entry, form.valueAt(joinName(name, original)));
    form.add(joinName(name, key), copy ?? newValue(spec.entry, form.draft));
    setText('');
  };

  return (
    <div class="field adder">
      <label for={id}>
        Name of a new one <span class="unseen">in {labelAt(form.schema.spec, name)}</span>
      </label>
      <div class="row">
        <input
          id={id}
          value={text}
          autoComplete="off"
          aria-invalid={problem !== undefined}
          aria-describedby={`${id}-help`}
          onInput={(event) => {
            setText(event.currentTarget.value);
            refuse(undefined);
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            add();
          }}
        />
        {original && (
          <Choice parts={present} chosen={original} onChoice={choose}>
            A copy of
          </Choice>
        )}
        <AddButton name={name} form={form} onPress={add} />
      </div>
      <small id={`${id}-help`} role="status" class="error">
        {problem}
      </small>
    </div>
  );
}

function problemOfName(key: string, taken: readonly string[]): string | undefined {
  if (key === '') return 'Give it a name first.';
  return matchName(key, taken) ? 'That name is taken.' : problemOfKindKey(key);
}

/** `usual`, until another of `parts` is chosen. */
function useChoice(
  parts: readonly string[],
  usual: string | undefined,
): [string | undefined, (part: string) => void] {
  const [chosen, choose] = useState<string>();
  return [parts.find((part) => part === chosen) ?? usual, choose];
}

function Choice({
  parts,
  chosen,
  onChoice,
  children,
}: {
  readonly parts: readonly string[];
  readonly chosen: string;
  readonly onChoice: (part: string) => void;
  /** Its label. */
  readonly children: ComponentChildren;
}): VNode {
  return (
    <label>
      {children}
      <select value={chosen} onInput={(event) => onChoice(event.currentTarget.value)}>
        {parts.map((part) => (
          <option key={part} value={part}>
            {labelOf(part)}
          </option>
        ))}
      </select>
    </label>
  );
}
