import { SimsError } from '@sims/core';
import { matchName, quote, suggestName, type ParamSpec } from '@sims/core/internal';
import { isModulePath, isPresetFile } from '@sims/files';
import { readConfig } from '@sims/files/documents';
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { ModelSource, ModuleSource, PlanRecord, PolicySource, ResolvedPoint } from '../plan/plan';
import { listPolicies } from '../plan/policies';
import { withEachPolicy, type Batch, type BatchResult } from '../run/batch';
import type { ModelHost } from '../run/model-host';
import type { ModelInfo } from '../run/model-info';
import type { ResolveRequest } from '../run/resolve-point';
import { idOfCode, type AfterRunRef, type Code, type ModuleRef, type PolicyRef } from '../worker/protocol';
import { isSameModule, moduleSource } from './module-source';
import { TaskRunner } from './task-runner';
import { WorkerPool, type PoolOptions } from './worker-pool';
import { WorkerDied } from './worker-process';
import { MOST_TRIES } from './worker-slot';

/** Models by name, each with its rules versions, the newest first. */
export type Catalog = Readonly<Record<string, readonly CatalogEntry[]>>;

interface CatalogEntry extends ModuleRef {
  /** Says that its version and a seed settle every run, so that none is done twice to check that. */
  readonly alwaysRepeats?: boolean;
}

export interface HostOptions extends PoolOptions {
  /** The models that a plan may name. */
  readonly catalog?: Catalog;
}

/** Gives `work` a host whose worker processes end when it does. */
export async function withHost<Result>(
  options: HostOptions,
  work: (host: PoolHost) => Promise<Result>,
  allowedModules?: readonly ModuleSource[],
): Promise<Result> {
  const pool = new WorkerPool(options);
  try {
    return await work(new PoolHost(pool, options.catalog, allowedModules));
  } finally {
    await pool.close();
  }
}

/** What a model is like. It is named as in a plan, and is loaded by a worker, so it cannot harm the caller. */
export function inspectModel(name: string, options: HostOptions = {}): Promise<ModelInfo> {
  return withHost(options, async (host) => host.describe(await host.findModel(name)));
}

/** Finds a plan's code in the catalog and in files, and has only worker processes load it. */
export class PoolHost implements ModelHost {
  private readonly infos = new Map<string, Promise<ModelInfo | undefined>>();
  private readonly tasks: TaskRunner;

  /** With `allowedModules`, only those are ever loaded, and a path in a record is just a label. */
  constructor(
    readonly pool: WorkerPool,
    private readonly catalog: Catalog = {},
    private readonly allowedModules?: readonly ModuleSource[],
  ) {
    this.tasks = new TaskRunner(pool);
  }

  async findModel(name: string): Promise<ModelSource> {
    const ids = Object.keys(this.catalog);
    const id = matchName(name, ids);
    if (id) {
      const newest = await this.load(this.versionsOf(id)[0]!);
      return { id, rulesVersion: newest!.rulesVersion! };
    }
    if (isModulePath(name)) return moduleSource(name);
    const advice = suggestName(name, [...ids, 'the path of a module']) + this.catalogAdvice();
    throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${advice}`);
  }

  findModule(name: string): ModuleSource | undefined {
    return isModulePath(name) ? moduleSource(name) : undefined;
  }

  readPreset(name: string, schema: ParamSpec | undefined): unknown {
    return isPresetFile(name) || existsSync(name) ? readConfig(name, schema).values : undefined;
  }

  readonly describe = async (model: ModelSource): Promise<ModelInfo> => (await this.locate(model)).info;

  async requirePolicy(source: PolicySource, { policies }: ModelInfo): Promise<PolicyRef> {
    if ('path' in source) {
      const code = this.codeOfModule(source, 'policy');
      await this.load(code);
      return code;
    }
    const { name, version } = source;
    if (Object.hasOwn(policies, name) && policies[name] === version) return { name };
    throw lacking(`version ${version} of the policy ${name}`);
  }

  /** Whether the catalog vouches for all of a plan's code. */
  alwaysRepeats({ model, policies }: PlanRecord): boolean {
    if ('path' in model || Object.values(policies).some((policy) => 'path' in policy)) return false;
    return this.catalog[model.id]!.every(({ alwaysRepeats }) => alwaysRepeats);
  }

  /** A schema's checks are the model's own code, so a worker runs them too. */
  async resolve(model: ModelSource, request: ResolveRequest): Promise<ResolvedPoint[]> {
    const { code } = await this.locate(model);
    return this.pool.use(async (slot) => {
      for (let tries = 1; ; tries++) {
        try {
          const worker = await slot.workerWith([code]);
          return await worker.request('resolve', { ...request, model: code }, slot.loadLimit);
        } catch (error) {
          slot.throwIfAborted();
          if (!(error instanceof WorkerDied)) throw error;
          if (error.kind !== 'other' || tries >= MOST_TRIES)
            throw new SimsError(
              'INVALID_MODEL',
              `Cannot check the parameters of ${code.name}: ${error.message}.`,
            );
        }
      }
    });
  }

  /** Throws if this program does not have the code that the batch names. */
  async run(batch: Batch, signal?: AbortSignal, afterRun?: AfterRunRef): Promise<BatchResult> {
    const { code, info } = await this.locate(batch.model);
    const refs = new Map<PolicySource, PolicyRef>();
    for (const source of new Set(batch.slices.flatMap(listPolicies)))
      refs.set(source, await this.requirePolicy(source, info));
    const slices = batch.slices.map((slice) => withEachPolicy(slice, (source) => refs.get(source)!));
    const afterRunCode = afterRun && { ...afterRun, role: 'afterRun' as const, name: afterRun.url };
    return this.tasks.run({ ...batch, model: code, slices, afterRun: afterRunCode }, signal);
  }

  private async locate(model: ModelSource): Promise<{ code: Code; info: ModelInfo }> {
    if ('path' in model) {
      const code = this.codeOfModule(model, 'model');
      return { code, info: (await this.load(code))! };
    }
    for (const code of this.versionsOf(model.id)) {
      const info = await this.load(code);
      if (info?.rulesVersion === model.rulesVersion) return { code, info };
    }
    if (this.catalogAdvice())
      throw new SimsError(
        'UNSUPPORTED_VERSION',
        `The sweep is of the model ${model.id}.${this.catalogAdvice()}`,
      );
    throw lacking(`version ${model.rulesVersion} of the ${model.id} rules`);
  }

  /** It asks a worker only once, unless that fails. */
  private load(code: Code): Promise<ModelInfo | undefined> {
    const id = idOfCode(code);
    if (!this.infos.has(id)) {
      const info = this.pool.use((slot) => slot.load(code));
      this.infos.set(id, info);
      info.catch(() => this.infos.delete(id));
    }
    return this.infos.get(id)!;
  }

  private catalogAdvice(): string {
    const isEmpty = Object.keys(this.catalog).length === 0;
    return isEmpty ? ' A model that is installed as a package needs the option catalog.' : '';
  }

  private versionsOf(id: string): Code[] {
    const refs = Object.hasOwn(this.catalog, id) ? this.catalog[id]! : [];
    return refs.map(({ url, exportName }) => ({ url, exportName, role: 'model', name: id }));
  }

  private codeOfModule(wanted: ModuleSource, role: Code['role']): Code {
    const { allowedModules } = this;
    const name = basename(wanted.path);
    const source = allowedModules ? allowedModules.find((module) => isSameModule(module, wanted)) : wanted;
    if (source) return { url: pathToFileURL(source.path).href, role, name, source };
    const problem = allowedModules?.some((module) => basename(module.path) === name)
      ? 'is not the same as the copy here, or imports a file that is not'
      : 'is not among the modules named here';
    throw new SimsError('INVALID_MODEL', `The sweep's module ${quote(name)} ${problem}.`);
  }
}

function lacking(what: string): SimsError {
  return new SimsError(
    'UNSUPPORTED_VERSION',
    `The sweep needs ${what}, which this version of Sims does not have.`,
  );
}
