// What a coordinator and its threads say to each other. Only the threads ever load a model or a policy.
import type { ErrorCode, Simulation } from '@sims/core';
import type { MetricSpec, ParamSpec } from '@sims/core/internal';
import type { Batch, SentResult, Slice } from '../engine/batch';
import type { ModuleRef } from '../plan/catalog';
import type { Choice, ModuleSource, PlanRecord, PolicySource, Reading } from '../plan/plan';

/** Called in a thread with each finished run: to draw it, say. If it throws, the sweep stops. */
export type AfterRun = (
  run: Simulation,
  context: {
    readonly point: number;
    readonly params: Slice['params'];
    readonly replicate: number;
    readonly data: unknown;
  },
) => void;

/** A module whose export is an `AfterRun`, and the data that it is to get. */
export interface AfterRunRef extends ModuleRef {
  readonly data?: unknown;
}

/** Something for a thread to load. */
export interface Code extends ModuleRef {
  readonly role: 'model' | 'policy' | 'afterRun';
  /** What an error calls it. */
  readonly name: string;
  /** For a user's module: its files as they must still be. */
  readonly source?: ModuleSource;
}

export const keyOf = ({ role, url, exportName = 'default' }: Code): string => `${role} ${exportName} ${url}`;

export type PolicyRef = Code | Extract<PolicySource, { version: number }>;

/** All that a plan needs to know of a model. A plain function has no such facts. */
export interface ModelFacts {
  readonly id: string;
  readonly rulesVersion: number;
  /** Without its `check` functions. */
  readonly params: ParamSpec;
  readonly metrics: Readonly<Record<string, MetricSpec>>;
  /** The dotted names of its parameters that hold one value. */
  readonly paramNames: readonly string[];
  readonly presets: Readonly<Record<string, object>>;
  readonly hasScene: boolean;
  readonly stepName?: string;
  /** The version of each. */
  readonly policies: Readonly<Record<string, number>>;
}

/** A batch whose code has been found. */
export interface Task extends Omit<Batch, 'model' | 'slices'> {
  readonly model: Code;
  readonly slices: readonly Slice<PolicyRef>[];
  readonly afterRun: (Code & AfterRunRef) | undefined;
}

type Table = Readonly<Record<string, unknown>>;

/** What a thread can be asked. */
export interface Services {
  load(code: Code): Promise<ModelFacts | undefined>;
  /** Whether it is a generator function. */
  yields(code: Code): Promise<boolean>;
  /** For each of `points`: what differs from the model's defaults, and with `overTime` its length and its moments. */
  resolve(question: {
    model: Code;
    set: readonly Table[];
    presets: PlanRecord['presets'];
    points: readonly Choice[];
    overTime: boolean;
    tellsFaults: boolean;
  }): Promise<Reading['points']>;
  run(task: Task): Promise<SentResult>;
}

export interface Request {
  readonly service: keyof Services;
  readonly question: unknown;
}

export type Reply =
  | { readonly answer: unknown }
  | { readonly error: { readonly message: string; readonly code?: ErrorCode; readonly param?: string } };

/** Where a thread is, when it is not in the run of that index in its batch. */
export const OUTSIDE_RUNS = -1;
export const AFTER_RUN = -2;

/** A line of JSON on a descriptor of its own, which a thread writes even while a model holds it. */
export type Pulse = readonly [
  /** Rises with each new piece of work. */
  count: number,
  place: number,
  bytes: number,
  /** Why the thread is about to end. */
  lastWords?: string,
];

export const PULSE_DESCRIPTOR = 4;
export const LONGEST_PULSE_MILLISECONDS = 100;
