import { joinName, type GroupSpec, type ListSpec, type ParamSpec, type TableSpec } from '@sims/core/internal';
import type { ComponentChildren, VNode } from 'preact';
import { Button } from '../components/button';
import { AddButton, AddByChoice, AddByName, RemoveButton } from './adders';
import { Field } from './field';
import type { Form } from './form';
import { labelAt } from './label-of';
import { withLabels } from './messages';
import { newValue } from './new-value';
import { namesAt, valueAt } from './param-values';
import { Section } from './section';
import { canBeEmpty, emptyValue, hasParts, isInline, isSparse, type Whole } from './shapes';

// The controls of groups, tables and lists, which may lie within each other to any depth.

/** The rest of a model's plain values are folded away. */
const MOST_ON_SHOW = 8;

interface Part<Spec extends ParamSpec = ParamSpec> {
  /** Dotted. */
  readonly name: string;
  readonly spec: Spec;
  readonly isRemovable?: boolean;
}

type Props<Spec extends ParamSpec> = Part<Spec> & { readonly form: Form };

/** All of a model's parameters. `children` come first among their fields. */
export function AllParts({
  form,
  children,
}: {
  readonly form: Form;
  readonly children: ComponentChildren;
}): VNode {
  const parts = partsOfGroup('', form.schema.spec as GroupSpec);
  const plain = parts.filter((part) => !hasParts(part.spec) || isInline(part.spec));
  // The fold comes between parts, and so never between a range's two ends.
  const fitting = plain.filter(
    (_, index) => plain.slice(0, index + 1).flatMap(unfolded).length <= MOST_ON_SHOW,
  );
  const more = plain.slice(fitting.length).flatMap(unfolded);
  return (
    <>
      <Parts parts={fitting.flatMap(unfolded)} form={form}>
        {children}
      </Parts>
      {more.length > 0 && (
        <Section title="More" names={more.map(({ name }) => name)} form={form}>
          <div class="part">
            <Parts parts={more} form={form} />
          </div>
        </Section>
      )}
      <Parts parts={parts.filter((part) => !plain.includes(part))} form={form} />
    </>
  );
}

function partsOfGroup(name: string, { fields }: GroupSpec): Part[] {
  return Object.entries(fields).map(([part, spec]) => ({ name: joinName(name, part), spec }));
}

function unfolded(part: Part): Part[] {
  return isInline(part.spec) ? partsOfGroup(part.name, part.spec) : [part];
}

/** A field for each single value, and then a section for each of the others. */
function Parts({
  parts,
  form,
  children,
}: {
  readonly parts: readonly Part[];
  readonly form: Form;
  readonly children?: ComponentChildren;
}): VNode {
  const singles = parts.filter(({ spec }) => !hasParts(spec));
  const others = parts.filter((part): part is Part<Whole> => hasParts(part.spec));
  return (
    <>
      <div class="fields">
        {children}
        {singles.map(({ name, spec, isRemovable }) => (
          <Field key={name} name={name} spec={spec} form={form}>
            {isRemovable && <RemoveButton name={name} form={form} isSmall />}
          </Field>
        ))}
      </div>
      {others.map((part) => (
        <Section
          key={part.name}
          title={labelAt(form.schema.spec, part.name)}
          count={part.spec.kind === 'group' ? undefined : namesAt(form.draft, part.name).length}
          names={[part.name]}
          startsOpen={part.spec.kind === 'group' && isSparse(part.spec)}
          form={form}
        >
          <SectionBody {...part} form={form} />
        </Section>
      ))}
    </>
  );
}

function SectionBody({ name, spec, isRemovable, form }: Props<Whole>): VNode {
  const label = labelAt(form.schema.spec, name);
  const value = form.valueAt(name);
  const isGiven = value !== undefined && value !== null;
  const isText = typeof value === 'string';
  const error = form.errorAt(name);
  const helpId = `param-${name}-help`;
  const canBeText = isGiven && spec.kind !== 'group' && !hasOwnKinds({ name, spec, form });

  const switchText = (): void => {
    if (!isText) return form.set(name, namesAt(form.draft, name).length > 0 ? JSON.stringify(value) : '');
    const params = form.validate();
    if (params !== undefined) form.set(name, valueAt(params, name));
  };

  return (
    <div class="part" role="group" aria-label={label} aria-describedby={helpId} data-name={name}>
      <small id={helpId} class={error === undefined ? undefined : 'error'}>
        {error ?? withLabels(form.schema.spec, name, spec.meaning)}
      </small>
      {canBeEmpty(spec) && (
        <label class="tick">
          <input
            type="checkbox"
            checked={isGiven}
            onInput={() => form.set(name, isGiven ? emptyValue(spec) : newValue(spec, form.draft))}
          />
          Set {label.toLowerCase()}
        </label>
      )}
      {isText && (
        <textarea
          id={`param-${name}`}
          value={value}
          rows={4}
          placeholder="YAML or JSON"
          spellcheck={false}
          aria-label={`${label} as text`}
          aria-invalid={error !== undefined}
          aria-describedby={helpId}
          onInput={(event) => form.set(name, event.currentTarget.value)}
        />
      )}
      {isGiven && !isText && <Contents name={name} spec={spec} form={form} />}
      <div class="row">
        {isRemovable && <RemoveButton name={name} form={form} />}
        {canBeText && (
          <Button kind="as-text" onPress={switchText}>
            Edit <span class="unseen">{label}</span> {isText ? 'as fields' : 'as text'}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Whether it is a table that the model fills. Those entries always come back, so a text could not remove them. */
function hasOwnKinds({ name, spec, form }: Props<ParamSpec>): boolean {
  return spec.kind === 'table' && namesAt(form.schema.defaults, name).length > 0;
}

function Contents({ name, spec, form }: Props<Whole>): VNode {
  if (spec.kind === 'group') return <Group name={name} spec={spec} form={form} />;
  if (spec.kind === 'table') return <Table name={name} spec={spec} form={form} />;
  return <List name={name} spec={spec} form={form} />;
}

function Group({ name, spec, form }: Props<GroupSpec>): VNode {
  const parts = partsOfGroup(name, spec);
  if (!isSparse(spec)) return <Parts parts={parts.flatMap(unfolded)} form={form} />;
  const given = namesAt(form.draft, name).map((part) => joinName(name, part));
  const shown = parts.filter((part) => given.includes(part.name));
  // One that stands in for a parameter of the model, as in an intervention, begins with that one's value.
  const valueFor = (part: string): unknown => {
    const field = spec.fields[part]!;
    const namesake = form.schema.find(part)?.kind === field.kind ? form.valueAt(part) : undefined;
    return namesake ?? newValue(field, form.draft);
  };
  return (
    <>
      <Parts parts={shown.map((part) => ({ ...part, isRemovable: true }))} form={form} />
      <AddByChoice name={name} form={form} choices={Object.keys(spec.fields)} valueFor={valueFor} />
    </>
  );
}

function Table({ name, spec, form }: Props<TableSpec>): VNode {
  const builtIn = [...namesAt(form.schema.defaults, name), ...namesAt(spec.default, '')];
  const parts = namesAt(form.draft, name).map((key) => ({
    name: joinName(name, key),
    spec: spec.entry,
    isRemovable: !builtIn.includes(key),
  }));
  const choices = spec.names ?? (spec.namesFrom && namesAt(form.draft, spec.namesFrom));
  return (
    <>
      <Parts parts={parts} form={form} />
      {choices ? (
        <AddByChoice
          name={name}
          form={form}
          choices={choices}
          valueFor={() => newValue(spec.entry, form.draft)}
        />
      ) : (
        <AddByName name={name} form={form} spec={spec} />
      )}
    </>
  );
}

function List({ name, spec, form }: Props<ListSpec>): VNode {
  const { item, minLength = 0, maxLength = Infinity } = spec;
  const indices = namesAt(form.draft, name);
  const { length } = indices;
  const parts = indices.map((index) => ({
    name: joinName(name, index),
    spec: item,
    isRemovable: length > minLength,
  }));
  const add = (): void => form.add(joinName(name, length), newValue(item, form.draft));
  return (
    <>
      <Parts parts={parts} form={form} />
      <div class="row adder">{length < maxLength && <AddButton name={name} form={form} onPress={add} />}</div>
    </>
  );
}
