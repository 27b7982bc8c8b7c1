// What a fork may share with its run, since nothing in it can change.
import { COPY } from './copy-method';

/** Whether each frozen object that has been met is frozen all the way down. */
const IS_CONSTANT = new WeakMap<object, boolean>();

/** Freezes an object, and vouches that nothing inside it will change, which saves freezing all of that. */
export function constant<Value extends object>(value: Value): Readonly<Value> {
  IS_CONSTANT.set(value, true);
  return Object.freeze(value);
}

/** Whether an object is frozen all the way down. Its functions and getters are taken to hold no state. */
export function isConstant(value: object): boolean {
  return IS_CONSTANT.get(value) ?? (Object.isFrozen(value) && examine(value));
}

function examine(root: object): boolean {
  const holders = new Map<object, object | undefined>().set(root, undefined);
  for (const value of holders.keys()) {
    if (!(IS_CONSTANT.get(value) ?? isFixed(value))) {
      for (let holder = holders.get(value); holder; holder = holders.get(holder))
        IS_CONSTANT.set(holder, false);
      return false;
    }
    if (IS_CONSTANT.has(value)) continue;
    for (const name of Reflect.ownKeys(value)) {
      const part: unknown = Object.getOwnPropertyDescriptor(value, name)!.value;
      if (typeof part === 'object' && part !== null && !holders.has(part)) holders.set(part, value);
    }
  }
  for (const value of holders.keys()) IS_CONSTANT.set(value, true);
  return true;
}

/** Freezing leaves a map, a set, a buffer and `#private` fields as open to change as they were. */
function isFixed(value: object): boolean {
  const holdsItems =
    value instanceof Map || value instanceof Set || value instanceof ArrayBuffer || ArrayBuffer.isView(value);
  return Object.isFrozen(value) && !holdsItems && !(COPY in value);
}
