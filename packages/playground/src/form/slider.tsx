import type { NumberSpec } from '@sims/core/internal';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Form } from './form';
import { valueAt } from './param-values';
import { clamped, spanOf } from './slider-span';
import { useSlide } from './use-slide';

interface Props {
  readonly name: string;
  readonly spec: NumberSpec;
  readonly label: string;
  readonly form: Form;
}

export function Slider({ name, spec, label, form }: Props): VNode | null {
  const value = numberOf(form.valueAt(name));
  const usual = numberOf(valueAt(form.schema.defaults, name) ?? spec.default);
  // The span follows a value that is typed, and stands still while the slider moves.
  const lastSlid = useRef<number>(undefined);
  const anchor = useRef(value);
  if (value !== undefined && value !== lastSlid.current) {
    anchor.current = value;
    lastSlid.current = undefined;
  }
  const span = spanOf(spec, usual, anchor.current);
  const position = value ?? span?.min ?? 0;
  const handlers = useSlide(position, (next) => {
    lastSlid.current = clamped(spec, next);
    form.slide(name, lastSlid.current);
  });
  if (!span) return null;

  return (
    <input
      type="range"
      id={`slider-${name}`}
      {...span}
      value={position}
      data-is-empty={value === undefined}
      aria-label={label}
      aria-valuetext={String(value ?? 'none')}
      aria-describedby={`slider-note param-${name}-help`}
      {...handlers}
    />
  );
}

function numberOf(value: unknown): number | undefined {
  const number = typeof value === 'string' ? parseFloat(value.replace(',', '.')) : value;
  return typeof number === 'number' && Number.isFinite(number) ? number : undefined;
}
