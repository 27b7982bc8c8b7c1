import type { Param } from '../params/param';
import { isTable, type GroupSpec, type Table } from '../params/spec';
import { invalidModel } from '../sims-error';
import { quote } from '../text';
import { classesIn, hasClasses } from './has-classes';
import { Merge } from './merge';
import type { AnyMod, WrittenMod } from './mod';
import type { CombinedMod, Part } from './parts';

/** One mod that has all that `whole` and its bases define. `classKeys` are its family's. */
export function combine(whole: Part, classKeys: readonly string[]): CombinedMod {
  const merge = new Merge(whole);
  const allAgree = (agrees: (mod: WrittenMod) => boolean | undefined): boolean =>
    merge.parts.every((part) => agrees(part.mod) ?? onlyJoins(part, classKeys));
  return {
    ...whole.mod,
    ...Object.fromEntries(classKeys.map((key) => [key, classesOf(merge, key)])),
    part: whole,
    params: paramsOf(merge),
    metrics: merge.table('metrics', ({ metrics }) => metrics),
    presets: merge.table('presets', ({ presets }) => presets, { anyCase: true }),
    policies: merge.table('policies', ({ policies }) => policies),
    score: merge.one('score', ({ score }) => score),
    learning: merge.one('learning', ({ learning }) => learning),
    show: merge.table<unknown>('show', (mod) => showOf(mod, whole)),
    sentences: merge.table('describe', ({ describe }) => (typeof describe === 'object' ? describe : {})),
    describe: describeOf(merge),
    fork: allAgree(({ fork }) => fork && fork === 'copy') ? 'copy' : 'replay',
    undoable: allAgree(({ undoable }) => undoable),
    hidesNothing:
      whole.mod.hidesNothing ??
      merge.parts.every(({ mod }) => mod.hidesNothing ?? !hasClasses(mod, classKeys)),
  };
}

/** A mod that has no classes of its own can break no promise that its bases make. */
function onlyJoins({ mod, bases }: Part, classKeys: readonly string[]): boolean {
  return bases.length > 0 && !hasClasses(mod, classKeys);
}

/** Under one key a family takes a table, such as `monsters`, or a single class, such as `Human`. */
function classesOf(merge: Merge, key: string): unknown {
  const own = classesIn(merge.whole.mod, key);
  const isInTables = merge.whole.bases.some(({ mod }) => isTable(classesIn(mod, key)));
  if (!isInTables || (own !== undefined && !isTable(own)))
    return merge.one(key, (mod) => classesIn(mod, key));
  return merge.table(key, (mod) => classesIn(mod, key) as Table | undefined, { anyCase: true });
}

function paramsOf(merge: Merge): Param<unknown> | undefined {
  const groups = merge.parts.flatMap(({ mod }) => (mod.params ? [mod.params as GroupSpec] : []));
  if (groups.length <= 1) return groups[0];
  const fields = merge.table('params', ({ params }) => (params as GroupSpec | undefined)?.fields);
  // A group's `default` does not reach a field that has been replaced.
  const defaults = groups.flatMap((group) =>
    Object.entries(group.default ?? {}).filter(([name]) => group.fields[name] === fields[name]),
  );
  return {
    ...groups.at(-1)!,
    fields,
    default: Object.fromEntries(defaults),
    check: (values) => groups.map(({ check }) => check?.(values)).find((problem) => problem !== undefined),
  };
}

/** A base's title names only that base. */
function showOf(mod: WrittenMod, whole: Part): Table {
  const { title: _, ...untitled } = mod.show ?? {};
  return mod === whole.mod ? { ...mod.show } : untitled;
}

/** A `describe` that is one function does not say which events are its own. So it serves only while it is alone. */
function describeOf({ parts, whole }: Merge): AnyMod['describe'] {
  const tellers = parts.filter(({ mod }) => typeof mod.describe === 'function');
  const functions = [...new Set(tellers.map(({ mod }) => mod.describe as AnyMod['describe']))];
  if (functions.length <= 1) return functions[0];
  const isSortedOut = parts.some(
    ({ mod, bases }) => isTable(mod.describe) && tellers.every((teller) => bases.includes(teller)),
  );
  if (isSortedOut) return undefined;
  const rivals = functions.slice(0, 2).map((one) => tellers.find(({ mod }) => mod.describe === one)!.mod.id);
  throw invalidModel(
    whole.mod.id,
    `cannot tell the events of ${rivals.map(quote).join(' from those of ')}, since the describe of each is one function. ` +
      'Write it as a table, by the type of event: describe: { howled: (event: Howled) => … }.',
  );
}
