import type { ParamSpec } from '@sims/core/internal';
import type { ModelSource, ModuleSource, PolicySource, ResolvedPoint } from '../plan/plan';
import type { Batch, BatchResult } from './batch';
import type { ModelInfo } from './model-info';
import type { ResolveRequest } from './resolve-point';

/** Where a plan's code is found and run: in worker processes (`PoolHost`), or in this program (`LocalHost`). */
export interface ModelHost {
  /** The model that a name in a plan stands for today. */
  findModel(name: string): Promise<ModelSource>;
  /** Nothing unless the name is that of a module. */
  findModule(name: string): ModuleSource | undefined;
  /** The parameters in a file. Nothing unless the name is that of a file. */
  readPreset(name: string, schema: ParamSpec | undefined): unknown;
  /** Throws if that very version of the model is not to be had. */
  readonly describe: (model: ModelSource) => Promise<ModelInfo>;
  /** The same for a policy. */
  requirePolicy(policy: PolicySource, model: ModelInfo): Promise<unknown>;
  resolve(model: ModelSource, request: ResolveRequest): Promise<ResolvedPoint[]>;
  run(batch: Batch): Promise<BatchResult>;
}
