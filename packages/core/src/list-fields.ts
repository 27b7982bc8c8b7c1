// The fields that an array or a typed array has beside its items. The language lists them only together with
// every index, as text, which takes far longer than the copy.

/** One copy lists the names of about this many items. Of other lists, it finds only the fields that are enumerable. */
const MOST_NAMED_ITEMS = 10_000;
/** Remembering a list takes about as long as naming this many items. */
const ITEMS_PER_LIST = 4;

/** Lists whose names have been listed, and were those of their items alone. */
const FOUND_BARE = new WeakSet<object>();
/** Typed arrays that have no fields, and can gain none. */
const KEPT_BARE = new WeakSet<object>();

/** Closes a new typed array to fields of its own, so that a fork copies it at the speed of memory. */
export function numbersOnly<List extends ArrayBufferView>(list: List): List {
  KEPT_BARE.add(list);
  return Object.preventExtensions(list);
}

export function isNumbersOnly(list: object): boolean {
  return KEPT_BARE.has(list);
}

/** Finds the fields of the lists of one copy. */
export class ListFields {
  private itemsLeft = MOST_NAMED_ITEMS;

  /** `isOwnClass` says that the list is of a subclass, which is likely to have some. */
  of(list: readonly unknown[], isOwnClass: boolean): PropertyKey[] {
    const isNew = list.length < this.itemsLeft && !FOUND_BARE.has(list);
    // Counting the values makes no text.
    if (!isNew && !isOwnClass && Object.values(list).length === list.length && !list.includes(undefined))
      return Object.getOwnPropertySymbols(list);

    const names = Object.getOwnPropertyNames(list);
    // The indices come first.
    const lastIndex = names.findLastIndex((name) => /^(0|[1-9]\d*)$/.test(name));
    const fields = names.slice(lastIndex + 1).filter((name) => name !== 'length');
    if (isNew && fields.length === 0) {
      FOUND_BARE.add(list);
      this.itemsLeft -= list.length + ITEMS_PER_LIST;
    }
    return [...fields, ...Object.getOwnPropertySymbols(list)];
  }
}
