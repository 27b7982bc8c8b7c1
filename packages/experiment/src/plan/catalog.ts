/** An export of a module. Functions cannot cross to a thread, so each thread imports its own. */
export interface ModuleRef {
  readonly url: string;
  /** Default `default`. */
  readonly exportName?: string;
}

/** Models by name, each with its rules versions, the newest first. */
export type Catalog = Readonly<Record<string, readonly ModuleRef[]>>;
