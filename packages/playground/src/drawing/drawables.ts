import type { ParamSchema, ParamSpec, Rectangle } from '@sims/core/internal';
import { valueAt } from '../form/param-values';

const SIDES = ['x', 'y', 'width', 'height'];

/** A parameter that can be drawn on a scene: a rectangle, or an open table of them. */
export interface Drawable {
  /** Dotted. */
  readonly name: string;
  readonly isTable: boolean;
}

export interface Drawn {
  /** Dotted. */
  readonly name: string;
  readonly rectangle: Rectangle;
}

export function drawablesIn(spec: ParamSpec, name = ''): Drawable[] {
  if (name !== '' && isRectangle(spec)) return [{ name, isTable: false }];
  const isOpenTable = spec.kind === 'table' && !spec.names;
  if (isOpenTable && isRectangle(spec.entry)) return [{ name, isTable: true }];
  if (spec.kind !== 'group') return [];
  return Object.entries(spec.fields).flatMap(([part, one]) =>
    drawablesIn(one, name ? `${name}.${part}` : part),
  );
}

export function drawnIn(schema: ParamSchema<unknown>, params: unknown): Drawn[] {
  return drawablesIn(schema.spec)
    .flatMap(({ name, isTable }) =>
      isTable ? Object.keys(valueAt(params, name) ?? {}).map((key) => `${name}.${key}`) : name,
    )
    .flatMap((name) => {
      const rectangle = valueAt(params, name) as Rectangle | null | undefined;
      return rectangle ? { name, rectangle } : [];
    });
}

/** The dotted name for the next rectangle of a parameter, which none of `setups` has yet: `walls.drawn-2`. */
export function nextName({ name, isTable }: Drawable, setups: readonly unknown[]): string {
  if (!isTable) return name;
  for (let number = 1; ; number++) {
    const next = `${name}.drawn-${number}`;
    if (setups.every((params) => valueAt(params, next) === undefined)) return next;
  }
}

/** A group of the four sides, and of nothing else that needs a value. */
function isRectangle(spec: ParamSpec): boolean {
  if (spec.kind !== 'group' || !SIDES.every((side) => spec.fields[side]?.kind === 'integer')) return false;
  return Object.entries(spec.fields).every(
    ([part, { optional, default: usual }]) =>
      SIDES.includes(part) || optional === true || usual !== undefined,
  );
}
