/** Values of one kind in the browser's local storage. Where that is refused or full, they last as long as the page. */
export class LocalStore<Value extends object> {
  /** What this page has written. */
  private readonly own = new Map<string, Value>();
  private readonly prefix: string;

  /** `types` has the `typeof` of each field that must be there. Whatever else is found in storage is passed over. */
  constructor(
    kind: string,
    private readonly types: { readonly [Field in keyof Value]: 'string' | 'number' | 'boolean' },
  ) {
    this.prefix = `sims ${kind} `;
  }

  isOwn(key: string): boolean {
    return this.own.has(key);
  }

  get(key: string): Value | undefined {
    const text = unlessRefused(() => localStorage.getItem(this.prefix + key));
    const stored = unlessRefused(() => JSON.parse(text ?? '') as Record<string, unknown> | null);
    const isSound = Object.entries(this.types).every(([field, type]) => typeof stored?.[field] === type);
    return isSound ? (stored as Value) : this.own.get(key);
  }

  all(): Value[] {
    const stored = (unlessRefused(() => Object.keys(localStorage)) ?? [])
      .filter((key) => key.startsWith(this.prefix))
      .map((key) => key.slice(this.prefix.length));
    return [...new Set([...this.own.keys(), ...stored])].flatMap((key) => this.get(key) ?? []);
  }

  /** False if it will not outlast the page. */
  set(key: string, value: Value): boolean {
    this.own.set(key, value);
    try {
      localStorage.setItem(this.prefix + key, JSON.stringify(value));
      return true;
    } catch {
      // Or an older value would be taken for this one.
      this.release(key);
      return false;
    }
  }

  /** Takes a value out of storage. If this page wrote it, it still has it. */
  release(key: string): void {
    unlessRefused(() => localStorage.removeItem(this.prefix + key));
  }
}

function unlessRefused<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
