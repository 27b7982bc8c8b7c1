// What the coordinator and its worker processes say to each other. Only the workers ever load a model or a policy.
import type { ErrorCode, Simulation } from '@sims/core';
import type { ModuleSource, ResolvedPoint } from '../plan/plan';
import type { Named } from '../plan/values';
import type { BatchSettings, Slice } from '../run/batch';
import type { ModelInfo } from '../run/model-info';
import type { ResolveRequest } from '../run/resolve-point';

/** An export of a module. Functions cannot cross to another process, so each worker imports its own. */
export interface ModuleRef {
  readonly url: string;
  /** Default `default`. */
  readonly exportName?: string;
}

/** Called in a worker with each finished run: to draw it, say. If it throws, the sweep stops. */
export type AfterRun = (
  run: Simulation,
  context: {
    readonly point: number;
    readonly params: Named;
    readonly replicate: number;
    readonly data: unknown;
  },
) => void;

/** A module whose export is an `AfterRun`, and the data that it is to get. */
export interface AfterRunRef extends ModuleRef {
  readonly data?: unknown;
}

/** Something for a worker to load. */
export interface Code extends ModuleRef {
  readonly role: 'model' | 'policy' | 'afterRun';
  /** What an error calls it. */
  readonly name: string;
  /** For a user's module: its files as they must still be. */
  readonly source?: ModuleSource;
}

export function idOfCode({ role, url, exportName = 'default' }: Code): string {
  return `${role} ${exportName} ${url}`;
}

/** A user's policy, or one of the model's own. */
export type PolicyRef = Code | { readonly name: string };

/** A batch whose code has been found. */
export interface Task extends BatchSettings {
  readonly model: Code;
  readonly slices: readonly Slice<PolicyRef>[];
  readonly afterRun: (Code & AfterRunRef) | undefined;
}

/** What a worker can be asked. */
export interface Services {
  /** It describes a model, and nothing else. */
  load(code: Code): Promise<ModelInfo | undefined>;
  resolve(request: ResolveRequest & { readonly model: Code }): Promise<ResolvedPoint[]>;
  /** Gives a `BatchResult` as JSON, which both sides handle faster than many small lists. */
  run(task: Task): Promise<string>;
}

export interface Request {
  readonly service: keyof Services;
  readonly argument: unknown;
}

export type Reply =
  | { readonly result: unknown }
  | { readonly error: { readonly message: string; readonly code?: ErrorCode; readonly param?: string } };

/** A worker's activity is the index of a run in its batch, or one of these. */
export const OUTSIDE_RUNS = -1;
export const AFTER_RUN = -2;

/** A line of JSON on a descriptor of its own, which a worker writes even while a model keeps it busy. */
export interface Heartbeat {
  /** Rises with each new activity. */
  readonly count: number;
  readonly activity: number;
  readonly bytes: number;
  /** Why the worker is about to end. */
  readonly exitReason?: string | undefined;
}

export const HEARTBEAT_DESCRIPTOR = 4;
export const SLOWEST_HEARTBEAT_MILLISECONDS = 100;
