import type { ParamSpec } from '@sims/core/internal';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../components/button';
import type { Form } from './form';
import { labelAt, labelOf } from './label-of';
import { withLabels } from './messages';
import { namesAt } from './param-values';
import { canBeEmpty, emptyValue, isNumber } from './shapes';
import { Slider } from './slider';

/** A field with more text takes a whole row. */
const LONGEST_NARROW_TEXT = 30;
interface Props {
  readonly name: string;
  /** Of a single value. */
  readonly spec: ParamSpec;
  readonly form: Form;
  /** Beside the input. */
  readonly children?: ComponentChildren;
}

export function Field({ name, spec, form, children }: Props): VNode {
  const label = labelAt(form.schema.spec, name);
  const value = form.valueAt(name) as string | number | boolean | null | undefined;
  const text = String(value ?? '');
  const error = form.errorAt(name);
  const id = `param-${name}`;
  const choices = choicesOf(spec, text, form);
  const placeholder = canBeEmpty(spec) ? 'none' : undefined;
  const type = (typed: string): void =>
    form.set(name, typed === '' && canBeEmpty(spec) ? emptyValue(spec) : typed);
  const shared = {
    id,
    name,
    value: text,
    'aria-invalid': error !== undefined,
    'aria-describedby': `${id}-help`,
    onInput: (event: Event) => type((event.currentTarget as HTMLInputElement).value),
  };
  return (
    <div class="field" data-name={name} data-wide={text.length > LONGEST_NARROW_TEXT ? '' : undefined}>
      <label for={id}>{label}</label>
      <div class="entry">
        {choices ? (
          <select {...shared}>
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {labelOfChoice(choice)}
              </option>
            ))}
          </select>
        ) : (
          <input
            {...shared}
            inputMode={keyboardOf(spec)}
            placeholder={placeholder}
            autoComplete="off"
            spellcheck={false}
          />
        )}
        {isNumber(spec) && (spec.min ?? -1) < 0 && (
          <Button kind="sign" onPress={() => type(text.startsWith('-') ? text.slice(1) : `-${text}`)}>
            <span aria-hidden="true">±</span>
            <span class="unseen">Change the sign of {label}</span>
          </Button>
        )}
        {children}
      </div>
      {isNumber(spec) && <Slider name={name} spec={spec} label={label} form={form} />}
      <small id={`${id}-help`} class={error === undefined ? undefined : 'error'}>
        {error ?? withLabels(form.schema.spec, name, spec.meaning)}
      </small>
    </div>
  );
}

/** `defensiveMage` gets a label, and `SIR` is left as its author wrote it. */
function labelOfChoice(choice: string): string {
  return /^\p{Ll}\p{L}*$/u.test(choice) ? labelOf(choice) : choice;
}

/** Neither number pad is sure to have a minus, so a number that may be negative has a button for it. */
function keyboardOf({ kind }: ParamSpec): 'numeric' | 'decimal' | undefined {
  if (kind === 'integer') return 'numeric';
  return kind === 'number' ? 'decimal' : undefined;
}

/** Nothing for a parameter that is typed. They include the present value, even if that is at fault. */
function choicesOf(spec: ParamSpec, text: string, form: Form): string[] | undefined {
  const including = (choices: readonly string[]): string[] => [
    ...new Set([...(canBeEmpty(spec) ? [''] : []), ...choices, text]),
  ];
  if (spec.kind === 'boolean') return including(['true', 'false']);
  if (spec.kind === 'choice') return including(spec.choices);
  return spec.kind === 'text' && spec.namesFrom ? including(namesAt(form.draft, spec.namesFrom)) : undefined;
}
