import type { Model } from '@sims/core';
import type { ModelSource, ResolvedPoint } from '../plan/plan';
import type { Batch, BatchResult, Runner, Slice } from './batch';
import type { ModelHost } from './model-host';
import { describeModel, type ModelFunction, type ModelInfo } from './model-info';
import { resolvePoint, type ResolveRequest } from './resolve-point';
import { runBatch, type LoadedPolicy } from './run-batch';

/** Runs one model in this very program. It reads no file, and cannot stop a run that hangs. */
export class LocalHost implements ModelHost, Runner {
  readonly capacity = 1;
  readonly batchMilliseconds = 20;
  private readonly info: ModelInfo;

  constructor(private readonly model: Model | ModelFunction) {
    this.info = describeModel(model);
  }

  findModel(name: string): Promise<ModelSource> {
    return Promise.resolve({ id: name, rulesVersion: this.info.rulesVersion ?? 1 });
  }

  findModule(): undefined {
    return undefined;
  }

  readPreset(): undefined {
    return undefined;
  }

  describe(): Promise<ModelInfo> {
    return Promise.resolve(this.info);
  }

  /** A plan here can name only the policies that the model has now. */
  requirePolicy(): Promise<void> {
    return Promise.resolve();
  }

  resolve(_: ModelSource, request: ResolveRequest): Promise<ResolvedPoint[]> {
    return Promise.resolve(
      request.variations.map((variation) => resolvePoint(this.model as Model, request, variation)),
    );
  }

  run(batch: Batch): Promise<BatchResult> {
    return runBatch(this.model, batch.slices as readonly Slice<LoadedPolicy>[], batch);
  }

  close(): Promise<void> {
    return Promise.resolve();
  }
}
