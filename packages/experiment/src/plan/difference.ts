import { isSameModule } from './module-source';
import type { ModelSource, PlanRecord, PolicySource } from './plan';

/**
 * The first part in which two shards differ. Every part of a record counts, but for those that are set aside
 * here. Where a module lay is one: each machine has its own copy. So is `set`, which can be spelt in many ways.
 */
export function differenceBetween(shard: PlanRecord, newer: PlanRecord): string | undefined {
  const modules = [newer.model, ...Object.values(newer.policies)].filter((source) => 'path' in source);
  const content = (source: ModelSource | PolicySource): unknown =>
    'path' in source ? modules.findIndex((module) => isSameModule(module, source)) : source;
  const identityOf = ({ model, policies, shard: share, ...record }: PlanRecord): Record<string, unknown> => ({
    ...record,
    model: content(model),
    policies: Object.values(policies).map(content),
    set: undefined,
    note: undefined,
    'the number of shards': share?.count,
  });
  const [mine, theirs] = [identityOf(shard), identityOf(newer)];
  return Object.keys({ ...mine, ...theirs }).find(
    (part) => JSON.stringify(mine[part]) !== JSON.stringify(theirs[part]),
  );
}
