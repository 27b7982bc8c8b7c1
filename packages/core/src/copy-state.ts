import { SimsError } from './sims-error';

/**
 * The name of a method by which an object copies itself for a fork, as one with `#private` fields must.
 * It is given a `Copy`, and returns the twin.
 */
export const COPY: unique symbol = Symbol.for('sims.copy');

/** What a `[COPY]` method copies its parts with. */
export interface Copy {
  /** The fork's own twin of a part. Asked twice, it gives the same one. */
  <Part>(part: Part): Part;
  /** Names an object's twin before its parts are copied, for when they lead back to it. */
  pair<Whole extends object>(original: Whole, twin: Whole): Whole;
}

type Fields = Record<string, unknown>;
type TypedArray = Int8Array & {
  constructor: new (buffer: ArrayBufferLike, offset: number, length: number) => object;
};

/** Prototypes whose objects are known to be whole once their fields are copied. */
const PLAIN_CLASSES = new WeakSet<object>();

/** It gathers its path on the way out, so that a copy that succeeds keeps none. */
class Uncopyable extends Error {
  path = '';
}

/**
 * A deep copy that keeps prototypes and circles, and shares what is frozen. `twins` holds what is to be
 * swapped, and is given every object that is copied. Throws `INVALID_MODEL`, with the path of what it cannot copy.
 */
export function copyState<State>(state: State, twins: Map<unknown, unknown>): State {
  const pair: Copy['pair'] = (original, twin) => {
    twins.set(original, twin);
    return twin;
  };
  const copy = (value: unknown): unknown => {
    if (typeof value === 'function') return shareFunction(value);
    if (typeof value !== 'object' || value === null) return value;
    return twins.get(value) ?? (Object.isFrozen(value) ? value : copyObject(value));
  };
  copy.pair = pair;

  const copyObject = (value: object): unknown => {
    if (Array.isArray(value)) return copyParts(value, pair(value, value.slice()));
    const prototype = Object.getPrototypeOf(value) as object | null;
    if (prototype === Object.prototype || prototype === null) refuseGetters(value);
    else if (!PLAIN_CLASSES.has(prototype)) {
      if (COPY in value) return pair(value, (value[COPY] as (copy: Copy) => object)(copy as Copy));
      const builtIn = copyBuiltIn(value, prototype);
      if (builtIn) return builtIn;
      requirePlainClass(value, prototype);
    }
    return copyFields(value, pair(value, Object.create(prototype) as object));
  };

  const copyParts = (list: readonly unknown[], twin: unknown[]): unknown[] => {
    let index = 0;
    try {
      for (; index < list.length; index++) if (!isPrimitive(list[index])) twin[index] = copy(list[index]);
      return twin;
    } catch (error) {
      throw within(`[${index}]`, error);
    }
  };

  const copyFields = (value: object, twin: object): object => {
    let name = '';
    try {
      // A fifth quicker than Object.keys.
      for (name in value) {
        if (Object.prototype.hasOwnProperty.call(value, name))
          (twin as Fields)[name] = copy((value as Fields)[name]);
      }
      return twin;
    } catch (error) {
      throw within(`.${name}`, error);
    }
  };

  const copyBuiltIn = (value: object, prototype: object): object | undefined => {
    // Views of one buffer stay views of one buffer, and each buffer is copied once.
    if (ArrayBuffer.isView(value)) {
      const {
        constructor: View,
        buffer,
        byteOffset,
        byteLength,
        length = byteLength,
      } = value as Partial<TypedArray>;
      return pair(
        value,
        new (View as TypedArray['constructor'])(copy(buffer) as ArrayBuffer, byteOffset!, length!),
      );
    }
    if (value instanceof ArrayBuffer) return pair(value, value.slice(0));
    if (value instanceof Map) {
      const twin = pair(value, Object.setPrototypeOf(new Map(), prototype) as typeof value);
      for (const [key, part] of copy([...value]) as [unknown, unknown][])
        Map.prototype.set.call(twin, key, part);
      return copyFields(value, twin);
    }
    if (!(value instanceof Set)) return undefined;
    const twin = pair(value, Object.setPrototypeOf(new Set(), prototype) as typeof value);
    for (const part of copy([...value]) as unknown[]) Set.prototype.add.call(twin, part);
    return copyFields(value, twin);
  };

  try {
    return copy(state) as State;
  } catch (error) {
    if (!(error instanceof Uncopyable)) throw error;
    throw new SimsError(
      'INVALID_MODEL',
      `A fork cannot copy rules${error.path}: ${error.message}, or use fork: 'replay'.`,
    );
  }
}

function isPrimitive(value: unknown): boolean {
  return typeof value !== 'object' && typeof value !== 'function';
}

function within(step: string, error: unknown): unknown {
  if (error instanceof Uncopyable) error.path = step + error.path;
  return error;
}

/** A closure may hold a part of the run, and nothing can look inside it. */
function shareFunction(value: object): object {
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  if (isClass || Object.isFrozen(value)) return value;
  throw new Uncopyable('it is a function. Make it a method of a class, freeze it if it holds no state');
}

function refuseGetters(value: object): void {
  for (const name in value) {
    if (Object.getOwnPropertyDescriptor(value, name)?.get)
      throw within(
        `.${name}`,
        new Uncopyable('it is a getter of a plain object. Make it a getter of a class'),
      );
  }
}

function requirePlainClass(value: object, prototype: object): void {
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (tag !== 'Object') throw new Uncopyable(`it is a ${tag}. Keep plain data`);
  for (let level: object | null = prototype; level; level = Object.getPrototypeOf(level) as object | null) {
    if (/\.#[\w$]/.test(String(level.constructor)))
      throw new Uncopyable(`${level.constructor.name} has #private fields. Give it a [COPY] method`);
  }
  PLAIN_CLASSES.add(prototype);
}
