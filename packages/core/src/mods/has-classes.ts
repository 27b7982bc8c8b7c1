import type { Table } from '../params/spec';

/** Whether a mod has anything under one of its family's `classKeys`. */
export function hasClasses(mod: object, classKeys: readonly string[]): boolean {
  return classKeys.some((key) => classesIn(mod, key) !== undefined);
}

export function classesIn(mod: object, key: string): unknown {
  return (mod as Table)[key];
}
