import { invalidModel } from '../sims-error';
import { matchName, quote } from '../text';
import { isSame } from './find-override';
import type { WrittenMod } from './mod';
import type { Part } from './parts';

type Table<Value> = Readonly<Record<string, Value>>;

interface Definition<Value> {
  readonly part: Part;
  readonly value: Value;
}

/** Merges what a mod and its bases define. A mod replaces what its own bases define, and must agree with the rest. */
export class Merge {
  /** The bases in order, and then the mod itself. */
  readonly parts: readonly Part[];

  constructor(readonly whole: Part) {
    this.parts = [...whole.bases, whole];
  }

  /** Something of which a mod has one, such as its `score`. */
  one<Value>(place: string, read: (mod: WrittenMod) => Value | undefined): Value | undefined {
    const definitions = this.parts.flatMap((part) => {
      const value = read(part.mod);
      return value === undefined ? [] : [{ part, value }];
    });
    return definitions.length > 0 ? this.choose(place, definitions) : undefined;
  }

  /** Things by name. With `anyCase`, one part's `Mummy` is another's `mummy`. */
  table<Value>(
    place: string,
    read: (mod: WrittenMod) => Table<Value> | undefined,
    { anyCase = false } = {},
  ): Table<Value> {
    const byName = new Map<string, Definition<Value>[]>();
    for (const part of this.parts) {
      const earlier = anyCase ? [...byName.keys()] : [];
      for (const [written, value] of Object.entries(read(part.mod) ?? {})) {
        const name = byName.has(written) ? written : (matchName(written, earlier) ?? written);
        byName.set(name, [...(byName.get(name) ?? []), { part, value }]);
      }
    }
    return Object.fromEntries([...byName].map(([name, all]) => [name, this.choose(`${place}.${name}`, all)]));
  }

  private choose<Value>(place: string, all: readonly Definition<Value>[]): Value {
    const standing = all.filter(({ part }) => !all.some((other) => other.part.bases.includes(part)));
    const first = standing[0]!;
    const rival = standing.find(({ part, value }) => part !== first.part && !isSame(value, first.value));
    if (!rival) return standing.at(-1)!.value;
    const { id } = this.whole.mod;
    const rivals = `${quote(first.part.mod.id)} and ${quote(rival.part.mod.id)}`;
    throw invalidModel(
      id,
      `joins ${rivals}, which define ${place} differently. Give ${quote(id)} a ${place} of its own, to take their place.`,
    );
  }
}
