/** Local storage is shared by all tabs, and lasts. Session storage is one tab's, and goes with it. */
type Area = 'localStorage' | 'sessionStorage';

/** The `typeof` of each field that must be there. */
export type FieldTypes<Value> = { readonly [Field in keyof Value]: 'string' | 'number' | 'boolean' };

/** Values of one kind in the browser's storage, which may be refused or full. What is not sound is passed over. */
export class Store<Value extends object> {
  private readonly prefix: string;

  constructor(
    private readonly area: Area,
    kind: string,
    private readonly types: FieldTypes<Value>,
  ) {
    this.prefix = `sims ${kind} `;
  }

  get(key: string): Value | undefined {
    const text = unlessRefused(() => globalThis[this.area].getItem(this.prefix + key));
    return text ? this.parse(text) : undefined;
  }

  all(): Value[] {
    return [...itemsIn(this.area)]
      .filter(([key]) => key.startsWith(this.prefix))
      .flatMap(([, text]) => this.parse(text) ?? []);
  }

  /** False if the browser refuses. What was there before then stays. */
  set(key: string, value: Value): boolean {
    try {
      globalThis[this.area].setItem(this.prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  }

  delete(key: string): void {
    unlessRefused(() => globalThis[this.area].removeItem(this.prefix + key));
  }

  private parse(text: string): Value | undefined {
    const stored = unlessRefused(() => JSON.parse(text) as Record<string, unknown> | null);
    const isSound = Object.entries(this.types).every(([field, type]) => typeof stored?.[field] === type);
    return isSound ? (stored as Value) : undefined;
  }
}

export function itemsIn(area: Area): ReadonlyMap<string, string> {
  return new Map(unlessRefused(() => Object.entries<string>(globalThis[area])));
}

function unlessRefused<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
