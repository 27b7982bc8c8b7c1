import { isConstant } from './constants';
import { COPY, type Copy } from './copy-method';
import { isNumbersOnly, ListFields, numbersOnly } from './list-fields';
import { SimsError } from './sims-error';

type Fields = Record<PropertyKey, unknown>;
type ViewClass = new (buffer: ArrayBufferLike, offset: number, length: number) => object;
type Kind = 'object' | 'array' | 'view' | 'buffer' | 'map' | 'set' | 'self-copying';

/** Below this many levels, an object's parts wait their turn, so that no chain can overflow the stack. */
const DEEPEST = 100;
/** A `[COPY]` method has to return before the one that called it can, so these cannot wait. */
const MOST_NESTED_METHODS = 1000;
const LONGEST_PATH = 200;

/** How the objects of each prototype that has been met are copied. */
const KINDS = new WeakMap<object, Kind>();

/** It gathers its path on the way out, so that a copy that succeeds keeps none. */
class Uncopyable extends Error {
  path = '';
}

/**
 * A deep copy that keeps prototypes and circles, and shares what is frozen all the way down. `twins` holds what is to be
 * swapped, and is given every object that is copied. Throws `INVALID_MODEL`, with the path of what it cannot copy.
 * `isPlain` vouches that only objects have fields, all of them ordinary ones, and that nothing frozen holds
 * what changes. That saves the search for such things. `onPlain` is called if that search finds none.
 */
export function copyState<State>(
  state: State,
  twins: Map<unknown, unknown>,
  isPlain: boolean,
  onPlain?: () => void,
): State {
  try {
    const copier = new Copier(twins, isPlain);
    const twin = copier.copyWhole(state) as State;
    if (!copier.foundOddity) onPlain?.();
    return twin;
  } catch (error) {
    if (!(error instanceof Uncopyable)) throw error;
    throw new SimsError(
      'INVALID_MODEL',
      `A fork cannot copy rules${error.path}: ${error.message}, or use fork: 'replay'.`,
    );
  }
}

class Copier {
  /** Whether it has met anything that a plain copy would get wrong. */
  foundOddity = false;
  private depth = 0;
  private nestedMethods = 0;
  private listFields: ListFields | undefined = undefined;
  /** Twins that are still empty. */
  private readonly waiting: [value: object, twin: object, kind: Kind][] = [];

  constructor(
    private readonly twins: Map<unknown, unknown>,
    private readonly isPlain: boolean,
  ) {}

  /** Leaves none of its parts waiting. */
  copyWhole(value: unknown): unknown {
    const before = this.waiting.length;
    const twin = this.copy(value);
    try {
      while (this.waiting.length > before) this.fill(...this.waiting.pop()!);
    } catch (error) {
      throw within('…', error);
    }
    return twin;
  }

  private copy(value: unknown): unknown {
    if (typeof value === 'function') return shareFunction(value);
    if (typeof value !== 'object' || value === null) return value;
    return this.twins.get(value) ?? (this.canShare(value) ? value : this.copyObject(value));
  }

  private canShare(value: object): boolean {
    if (Object.isExtensible(value)) return false;
    return this.isPlain ? Object.isFrozen(value) : isConstant(value);
  }

  private copyObject(value: object): unknown {
    const prototype = Object.getPrototypeOf(value) as object | null;
    const kind = !this.isPlain && COPY in value ? 'self-copying' : kindOf(value, prototype);
    if (kind === 'self-copying') return this.copyByMethod(value);
    const twin =
      kind === 'object' ? (Object.create(prototype) as object) : this.builtIn(value, kind, prototype);
    this.twins.set(value, twin);
    if (kind === 'view' && isNumbersOnly(value)) numbersOnly(twin as ArrayBufferView);
    else if (this.depth < DEEPEST) this.fill(value, twin, kind);
    else this.waiting.push([value, twin, kind]);
    return twin;
  }

  private copyByMethod(value: object): unknown {
    if (Object.hasOwn(value, COPY)) this.foundOddity = true;
    if (this.nestedMethods === MOST_NESTED_METHODS)
      throw new Uncopyable(
        `${MOST_NESTED_METHODS} [COPY] methods call one another. In a circle, begin each with copy.pair. In a chain, drop the #private fields`,
      );
    const copy = (part: unknown): unknown => this.copyWhole(part);
    copy.pair = (original: object, twin: object): object => {
      this.twins.set(original, twin);
      return twin;
    };
    this.nestedMethods++;
    const twin = (value as Record<typeof COPY, (copy: Copy) => object>)[COPY](copy as Copy);
    this.nestedMethods--;
    return copy.pair(value, twin);
  }

  /** A twin that holds no object yet. The constructor of a subclass may take anything, so it is never called. */
  private builtIn(value: object, kind: Kind, prototype: object | null): object {
    const twin = this.bareBuiltIn(value, kind, prototype);
    return Object.getPrototypeOf(twin) === prototype
      ? twin
      : (Object.setPrototypeOf(twin, prototype) as object);
  }

  private bareBuiltIn(value: object, kind: Kind, prototype: object | null): object {
    if (kind === 'array') {
      const list = value as unknown[];
      return prototype === Array.prototype ? list.slice() : ([] as unknown[]).concat(list);
    }
    if (kind === 'map') return new Map();
    if (kind === 'set') return new Set();
    if (kind === 'buffer') return new Uint8Array(value as ArrayBuffer).slice().buffer;
    // Views of one buffer stay views of one buffer, and each buffer is copied once.
    const { buffer, byteOffset, byteLength, length = byteLength } = value as DataView & { length?: number };
    const View = viewClassOf(value);
    return new View(this.copy(buffer) as ArrayBuffer, byteOffset, length);
  }

  private fill(value: object, twin: object, kind: Kind): void {
    this.depth++;
    if (kind === 'array') this.fillArray(value as unknown[], twin as unknown[]);
    else if (kind === 'map') this.fillMap(value, twin);
    else if (kind === 'set') this.fillSet(value, twin);

    if (!this.isPlain) this.copyAnyFields(value, twin, kind);
    else if (kind === 'object') this.copyOrdinaryFields(value as Fields, twin as Fields);
    this.depth--;
  }

  /** An object's own fields, apart from a list's items and its length. */
  private fieldsOf(value: object, kind: Kind): PropertyKey[] {
    const isList = kind === 'array' || (kind === 'view' && !(value instanceof DataView));
    if (!isList) return ownKeys(value);
    const List = kind === 'array' ? Array : viewClassOf(value);
    this.listFields ??= new ListFields();
    return this.listFields.of(value as unknown[], Object.getPrototypeOf(value) !== List.prototype);
  }

  private fillArray(list: readonly unknown[], twin: unknown[]): void {
    let index = 0;
    try {
      for (; index < list.length; index++)
        if (!isPrimitive(list[index])) twin[index] = this.copy(list[index]);
    } catch (error) {
      throw within(`[${index}]`, error);
    }
  }

  // These two pass over whatever a subclass has made of the methods.
  private fillMap(map: object, twin: object): void {
    Map.prototype.forEach.call(map, (part, key) => {
      Map.prototype.set.call(twin, this.copyPart(key, ' (a key)'), this.copyPart(part, '.get(…)'));
    });
  }

  private fillSet(set: object, twin: object): void {
    Set.prototype.forEach.call(set, (part) => {
      Set.prototype.add.call(twin, this.copyPart(part, ' (a member)'));
    });
  }

  private copyPart(part: unknown, step: string): unknown {
    try {
      return this.copy(part);
    } catch (error) {
      throw within(step, error);
    }
  }

  private copyOrdinaryFields(value: Fields, twin: Fields): void {
    // A fifth quicker than Object.keys.
    for (const name in value) {
      if (Object.prototype.hasOwnProperty.call(value, name)) twin[name] = this.copy(value[name]);
    }
  }

  private copyAnyFields(value: object, twin: object, kind: Kind): void {
    for (const name of this.fieldsOf(value, kind)) {
      if (kind !== 'object' || typeof name === 'symbol') this.foundOddity = true;
      try {
        this.copyField(Object.getOwnPropertyDescriptor(value, name)!, twin as Fields, name);
      } catch (error) {
        throw within(typeof name === 'symbol' ? `[${name.toString()}]` : `.${name}`, error);
      }
    }
    if (Object.isExtensible(value)) return;
    this.foundOddity = true;
    if (Object.isFrozen(value)) Object.freeze(twin);
    else Object.preventExtensions(twin);
  }

  private copyField(field: PropertyDescriptor, twin: Fields, name: PropertyKey): void {
    if (!('value' in field))
      throw new Uncopyable('it is a getter of one object. Make it a getter of a class');
    const part = this.copy(field.value);
    // Assigning is far quicker, but would call a setter of that name.
    if (field.writable && field.enumerable && field.configurable && !(name in twin)) {
      twin[name] = part;
      return;
    }
    this.foundOddity = true;
    Object.defineProperty(twin, name, { ...field, value: part });
  }
}

function kindOf(value: object, prototype: object | null): Kind {
  if (prototype === Object.prototype || prototype === null) return 'object';
  if (prototype === Array.prototype) return 'array';
  let kind = KINDS.get(prototype);
  if (!kind) {
    kind = examine(value, prototype);
    KINDS.set(prototype, kind);
  }
  return kind;
}

function examine(value: object, prototype: object): Kind {
  if (COPY in prototype) return 'self-copying';
  for (let level: object | null = prototype; level; level = Object.getPrototypeOf(level) as object | null) {
    if (typeof level.constructor === 'function' && /\.#[\w$]/.test(String(level.constructor)))
      throw new Uncopyable(`${level.constructor.name} has #private fields. Give it a [COPY] method`);
  }
  if (Array.isArray(value)) return 'array';
  if (ArrayBuffer.isView(value)) return 'view';
  if (value instanceof ArrayBuffer) return 'buffer';
  if (value instanceof Map) return 'map';
  if (value instanceof Set) return 'set';
  const tag = Object.prototype.toString.call(value).slice('[object '.length, -1);
  if (tag !== 'Object') throw new Uncopyable(`it is a ${tag}. Keep plain data`);
  return 'object';
}

/** The language's own class that a typed array or a `DataView` is, or extends. */
function viewClassOf(view: object): ViewClass {
  const name = (view as DataView)[Symbol.toStringTag];
  return (globalThis as unknown as Record<string, ViewClass>)[name]!;
}

/** Far quicker than `Reflect.ownKeys`. */
function ownKeys(value: object): PropertyKey[] {
  const names: PropertyKey[] = Object.getOwnPropertyNames(value);
  const symbols = Object.getOwnPropertySymbols(value);
  return symbols.length === 0 ? names : [...names, ...symbols];
}

function isPrimitive(value: unknown): boolean {
  return typeof value !== 'object' && typeof value !== 'function';
}

/** Puts a step before an error's path. Of a long path, only the end is kept. */
function within(step: string, error: unknown): unknown {
  if (!(error instanceof Uncopyable) || error.path.startsWith('…')) return error;
  error.path = (error.path.length > LONGEST_PATH ? '…' : step) + error.path;
  return error;
}

/** A closure may hold a part of the run, and nothing can look inside it. */
function shareFunction(value: object): object {
  const isClass = Object.getOwnPropertyDescriptor(value, 'prototype')?.writable === false;
  if (isClass || Object.isFrozen(value)) return value;
  throw new Uncopyable('it is a function. Make it a method of a class, freeze it if it holds no state');
}
