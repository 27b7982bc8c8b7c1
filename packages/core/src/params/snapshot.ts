import { isTable } from './spec';

/** What some valid parameters held at one moment, part by part, since they may be changed in place. */
export class Snapshot {
  private readonly isList: boolean;
  private readonly names: readonly string[];
  private readonly parts: readonly unknown[];

  constructor(whole: object) {
    this.isList = Array.isArray(whole);
    this.names = Object.keys(whole);
    this.parts = Object.values(whole).map((part: unknown) =>
      typeof part === 'object' && part ? new Snapshot(part) : part,
    );
  }

  matches(whole: unknown): boolean {
    if (!(this.isList ? Array.isArray(whole) : isTable(whole))) return false;
    const names = Object.keys(whole as object);
    const parts: unknown[] = Object.values(whole as object);
    // A list with holes has fewer names than items.
    const size = this.isList ? (whole as unknown[]).length : names.length;
    return (
      size === this.names.length &&
      this.parts.every(
        (part, index) =>
          names[index] === this.names[index] &&
          (part instanceof Snapshot ? part.matches(parts[index]) : part === parts[index]),
      )
    );
  }
}
