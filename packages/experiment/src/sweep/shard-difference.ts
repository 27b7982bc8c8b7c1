import type { ModelSource, PlanRecord, PolicySource } from '../plan/plan';
import type { Named } from '../plan/values';
import { isSameModule } from '../pool/module-source';

/** The first part in which two shards' plans differ, apart from `set`. */
export function differenceBetween(shard: PlanRecord, other: PlanRecord): string | undefined {
  // Where a module lay is no part of a plan: each machine has its own copy.
  const modules = [other.model, ...Object.values(other.policies)].filter((source) => 'path' in source);
  const contentOf = (source: ModelSource | PolicySource): unknown =>
    'path' in source ? modules.findIndex((module) => isSameModule(module, source)) : source;
  const partsOf = (record: PlanRecord): Named => ({
    ...record,
    model: contentOf(record.model),
    policies: Object.values(record.policies).map(contentOf),
    set: undefined,
    note: undefined,
    // Where these matter, the shards' parameters or runs differ, and both are compared.
    replacesTables: undefined,
    ignoresReturn: undefined,
    shard: undefined,
    'the number of shards': record.shard?.count,
  });
  const mine = partsOf(shard);
  const theirs = partsOf(other);
  return Object.keys({ ...mine, ...theirs }).find(
    (part) => JSON.stringify(mine[part]) !== JSON.stringify(theirs[part]),
  );
}
