import type { ParamEntry } from '@sims/core/internal';
import { valueText } from '@sims/files/portable';
import type { VNode } from 'preact';
import { hasParts } from './param-values';
import type { FormState } from './use-form';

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
  const choices = spec.kind === 'boolean' ? ['true', 'false'] : spec.kind === 'choice' && spec.choices;
  const shared = {
    id,
    name,
    value: text,
    'aria-invalid': error !== undefined,
    'aria-describedby': `${id}-help`,
    onInput: (event: Event) => form.type(name, (event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field" data-wide={error !== undefined || text.length > 30 ? '' : undefined}>
      <label for={id}>{label}</label>
      {choices ? (
        <select {...shared}>
          {[...(value === undefined ? [''] : []), ...choices].map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </select>
      ) : (
        <input
          {...shared}
          title={allowed}
          placeholder={spec.nullable || spec.optional ? 'none' : undefined}
          autoComplete="off"
          spellcheck={false}
        />
      )}
      <small id={`${id}-help`} class={error === undefined ? undefined : 'error'}>
        {error ?? meaning + (isCollection ? ' (JSON or YAML)' : '')}
      </small>
    </div>
  );
}
