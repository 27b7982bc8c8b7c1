import type { ParamEntry } from '@sims/core/internal';
import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Field } from './field';
import type { FormState } from './use-form';
import { labelOf } from './label-of';
import { OwnKinds } from './own-kinds';

/** A part with no more values than this, such as a range, needs no section of its own. */
const MOST_INLINE = 2;
/** The rest of a model's plain values are folded away. */
const MOST_ON_SHOW = 8;

interface Props {
  /** The dotted name that all the entries begin with, with its last dot. */
  readonly path: string;
  readonly entries: readonly ParamEntry[];
  readonly form: FormState;
  readonly children?: ComponentChildren;
}

export function FieldGroup({ path, entries, form, children }: Props): VNode {
  const partOf = ({ name }: ParamEntry): string => name.slice(path.length).split('.')[0]!;
  const parts = [...new Set(entries.map(partOf))].map((part) => ({
    part,
    own: entries.filter((entry) => partOf(entry) === part),
  }));
  const inline = parts.filter(({ own }) => own.length <= MOST_INLINE).flatMap(({ own }) => own);
  // The fold comes between parts, and so never between a range's two ends.
  const firstTooMany = path === '' ? inline[MOST_ON_SHOW] : undefined;
  const fold = firstTooMany
    ? inline.findIndex((entry) => partOf(entry) === partOf(firstTooMany))
    : inline.length;
  const folded = inline.slice(fold);
  const fields = (some: readonly ParamEntry[]): VNode[] =>
    some.map((entry) => (
      <Field key={entry.name} entry={entry} label={labelOf(entry.name.slice(path.length))} form={form} />
    ));
  const spec = form.schema.find(path.slice(0, -1));

  return (
    <>
      <div class="fields">
        {children}
        {fields(inline.slice(0, fold))}
      </div>
      {folded.length > 0 && (
        <Section title="More" entries={folded} form={form}>
          <div class="fields">{fields(folded)}</div>
        </Section>
      )}
      {parts
        .filter(({ own }) => own.length > MOST_INLINE)
        .map(({ part, own }) => (
          <Section key={part} title={labelOf(part)} entries={own} form={form}>
            <FieldGroup path={`${path}${part}.`} entries={own} form={form} />
          </Section>
        ))}
      {spec?.kind === 'table' && !spec.names && spec.entry.kind === 'group' && (
        <OwnKinds path={path} kinds={parts.map(({ part }) => part)} form={form} />
      )}
    </>
  );
}

/** Its fields are made only while it is open: the adventure has over four hundred. */
function Section({
  title,
  entries,
  form,
  children,
}: Omit<Props, 'path'> & { readonly title: string }): VNode {
  const [wasOpened, setOpened] = useState(false);
  const isOpen = wasOpened || entries.some(({ name }) => name in form.errors);
  return (
    <details open={isOpen} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>{title}</summary>
      {isOpen && children}
    </details>
  );
}
