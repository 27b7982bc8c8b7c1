import type { ParamEntry, ParamSpec } from '@sims/core/internal';
import { valueText } from '@sims/files/portable';
import type { VNode } from 'preact';
import { hasParts } from './param-values';
import type { FormState } from './use-form';

/** A field with more text takes a whole row. */
const LONGEST_NARROW_TEXT = 30;

export function Field({
  entry,
  label,
  form,
}: {
  readonly entry: ParamEntry;
  readonly label: string;
  readonly form: FormState;
}): VNode {
  const { name, value, meaning, allowed, spec } = entry;
  const text = form.draft[name] ?? (value === null || value === undefined ? '' : valueText(value, spec));
  const error = form.errors[name];
  const id = `param-${name}`;
  const isCollection = spec.kind === 'list' || hasParts(spec);
  const choices = choicesOf(spec, value);
  const isWide = error !== undefined || text.length > LONGEST_NARROW_TEXT;
  const placeholder = spec.nullable || spec.optional ? 'none' : undefined;
  const shared = {
    id,
    name,
    value: text,
    'aria-invalid': error !== undefined,
    'aria-describedby': `${id}-help`,
    onInput: (event: Event) => form.type(name, (event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field" data-wide={isWide ? '' : undefined}>
      <label for={id}>{label}</label>
      {choices ? (
        <select {...shared}>
          {choices.map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input {...shared} title={allowed} placeholder={placeholder} autoComplete="off" spellcheck={false} />
      )}
      <small id={`${id}-help`} class={error === undefined ? undefined : 'error'}>
        {error ?? meaning + (isCollection ? ' (JSON or YAML)' : '')}
      </small>
    </div>
  );
}

/** Nothing for a parameter that is typed. One that has no value yet has an empty choice first. */
function choicesOf(spec: ParamSpec, value: unknown): readonly string[] | undefined {
  const unset = value === undefined ? [''] : [];
  if (spec.kind === 'boolean') return [...unset, 'true', 'false'];
  return spec.kind === 'choice' ? [...unset, ...spec.choices] : undefined;
}
