import * as v from 'valibot';
import { SimsError } from '../sims-error';
import { nearestName, quote } from '../text';
import { allowedValues } from './allowed-values';
import { builtInKinds } from './overlay';
import { separatorAdvice } from './separator-advice';
import { isTable, joinName, type ParamProblem, type ParamSpec } from './spec';
import { valueOfText } from './value-of-text';

/** Gives a function that returns a valid, frozen copy of complete values, or throws at the first fault. */
export function createValidator(spec: ParamSpec): (values: unknown) => unknown {
  const schema = toSchema(spec);
  return (values) => {
    const result = v.safeParse(schema, values, { abortEarly: true });
    if (result.success) return result.output;
    const [{ path = [], message, input }] = result.issues;
    const keys = path.map(({ key }) => String(key));
    const name = keys.reduce(joinName, '');
    // A table that is left out starts empty.
    const isLeftOut = input === undefined || (isTable(input) && Object.keys(input).length === 0);
    const advice = isLeftOut ? misspeltKind(spec, keys) : '';
    throw new SimsError('INVALID_PARAM', `${name || 'The parameters'} ${message}${advice}`, { param: name });
  };
}

/** A misspelt kind reads as a new one with parts missing, so the nearest name is offered too. */
function misspeltKind(spec: ParamSpec | undefined, [name, ...rest]: readonly string[]): string {
  if (name === undefined) return '';
  if (spec?.kind === 'group') return misspeltKind(spec.fields[name], rest);
  const nearest = spec?.kind === 'table' ? nearestName(name, builtInKinds(spec)) : undefined;
  return nearest && nearest !== name ? ` Or did you mean ${nearest}, not ${name}?` : '';
}

function toSchema(spec: ParamSpec): v.GenericSchema {
  const shape = spec.check ? v.pipe(shapeOf(spec), v.rawCheck(runCheck(spec.check))) : shapeOf(spec);
  const read = v.transform((value: unknown) =>
    typeof value === 'string' ? valueOfText(value, spec) : value,
  );
  const schema = v.pipe(v.unknown(), read, spec.nullable ? v.nullable(shape) : shape);
  return spec.optional ? v.optional(schema) : schema;
}

function shapeOf(spec: ParamSpec): v.GenericSchema {
  const wrong = ({ input }: { input: unknown }): string => {
    const advice = typeof input === 'string' ? separatorAdvice(input, spec.kind) : undefined;
    return `must be ${allowedValues(spec)}, not ${inWords(input)}.${advice ? ` ${advice}` : ''}`;
  };
  const table = v.custom<Record<string, unknown>>(isTable, wrong);
  switch (spec.kind) {
    case 'integer':
    case 'number':
      return v.pipe(
        v.number(wrong),
        spec.kind === 'integer' ? v.safeInteger(wrong) : v.finite(wrong),
        v.minValue(spec.min ?? -Infinity, wrong),
        v.maxValue(spec.max ?? Infinity, wrong),
        // JSON has no -0, and a save must hold the very same value.
        v.transform((value) => value || 0),
      );
    case 'boolean':
      return v.boolean(wrong);
    case 'text':
      return v.pipe(
        v.union([v.string(), v.number()], wrong),
        v.transform(String),
        v.maxLength(spec.maxLength ?? Infinity, wrong),
      );
    case 'choice':
      return v.picklist(spec.choices, wrong);
    case 'list':
      return v.pipe(
        v.array(toSchema(spec.item), wrong),
        v.minLength(spec.minLength ?? 0, wrong),
        v.maxLength(spec.maxLength ?? Infinity, wrong),
        frozen(),
      );
    case 'group': {
      const fields = Object.entries(spec.fields).map(([name, field]) => [name, toSchema(field)] as const);
      const missing = ({ path }: v.ObjectIssue): string =>
        `is missing. It must be ${allowedValues(spec.fields[String(path?.[0].key)] ?? spec)}.`;
      return v.pipe(table, v.object(Object.fromEntries(fields), missing), frozen());
    }
    case 'table':
      return v.pipe(table, v.record(v.string(), toSchema(spec.entry)), frozen());
  }
}

function runCheck(check: (value: never) => ParamProblem | undefined) {
  return ({ dataset, addIssue }: v.RawCheckContext<unknown>): void => {
    const found = dataset.issues ? undefined : check(dataset.value as never);
    if (!found) return;
    const place = {
      type: 'unknown',
      origin: 'value',
      input: dataset.value,
      key: found.at,
      value: undefined,
    } as const;
    addIssue({ message: found.problem, ...(found.at !== undefined && { path: [place] }) });
  };
}

function inWords(value: unknown): string {
  return value === null || value === '' ? 'empty' : quote(value);
}

function frozen<Value>(): v.TransformAction<Value, Value> {
  return v.transform((value: Value): Value => Object.freeze(value));
}
