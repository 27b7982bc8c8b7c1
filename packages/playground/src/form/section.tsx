import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Form } from './form';
import { isWithin } from './param-values';

interface Props {
  readonly title: string;
  /** Of its entries, if it should say. */
  readonly count?: number;
  /** The parameters inside it. It opens when one is at fault, or is to have the focus. */
  readonly names: readonly string[];
  readonly startsOpen?: boolean;
  readonly form: Form;
  readonly children: ComponentChildren;
}

/** Its fields are made only while it is open: the adventure has over four hundred. */
export function Section({ title, count, names, startsOpen = false, form, children }: Props): VNode {
  const [wasOpened, setOpened] = useState(startsOpen);
  const wanted = [...Object.keys(form.errors), ...(form.focus ? [form.focus.name] : [])];
  const isWanted = wanted.some((inner) => names.some((name) => isWithin(inner, name)));
  if (isWanted && !wasOpened) setOpened(true);
  const isOpen = wasOpened || isWanted;
  return (
    <details open={isOpen} onToggle={(event) => setOpened(event.currentTarget.open)}>
      <summary>
        <span>{title}</span> {count ? <small>({count})</small> : null}
      </summary>
      {isOpen && children}
    </details>
  );
}
