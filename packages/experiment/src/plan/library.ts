import { matchName, quote, SimsError, suggestName, type Model } from '@sims/core';
import { isModulePath, reasonOf } from '@sims/files';
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { builtInPolicy, importModel, importRef, type ModuleRef, type PlainModel } from './module-ref';
import type { ModelSource, ModuleSource, PolicySource } from './plan';

/** Models by name, each with its rules versions, the newest first. */
export type Catalog = Readonly<Record<string, readonly ModuleRef[]>>;

export type PolicyRef = ModuleRef | Extract<PolicySource, { version: number }>;

export function moduleSource(path: string): ModuleSource {
  try {
    return { path: resolve(path), sha256: createHash('sha256').update(readFileSync(path)).digest('hex') };
  } catch (cause) {
    throw new SimsError('INVALID_FILE', `Cannot read ${path}: ${reasonOf(cause)}.`, { cause });
  }
}

/** The code that this program may run, and how a record's versions and hashes lead to it. */
export class Library {
  private readonly checked = new Set<string>();

  /** With `modules`, only those are ever loaded, and a path in a record is just a label. */
  constructor(
    private readonly catalog: Catalog,
    private readonly modules?: readonly ModuleSource[],
  ) {}

  async nameModel(name: string): Promise<ModelSource> {
    const known = matchName(name, Object.keys(this.catalog));
    if (known)
      return {
        id: known,
        rulesVersion: ((await importModel(this.catalog[known]![0]!)) as Model).rulesVersion,
      };
    if (isModulePath(name)) return moduleSource(name);
    const advice = suggestName(name, [...Object.keys(this.catalog), 'the path of a .js or .mjs module']);
    throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${advice}`);
  }

  namePolicy(name: string, { policies }: Model): PolicySource {
    const known = matchName(name, Object.keys(policies));
    if (known) return { name: known, version: policies[known]!.version };
    if (isModulePath(name)) return moduleSource(name);
    throw new SimsError(
      'UNKNOWN_POLICY',
      `There is no policy ${quote(name)}. ${suggestName(name, Object.keys(policies))}`,
    );
  }

  async findModel(source: ModelSource): Promise<{ ref: ModuleRef; model: Model | PlainModel }> {
    if ('path' in source) {
      const ref = this.findModule(source);
      return { ref, model: await importModel(ref, basename(source.path)) };
    }
    for (const ref of Object.hasOwn(this.catalog, source.id) ? this.catalog[source.id]! : []) {
      const model = (await importModel(ref)) as Model;
      if (model.rulesVersion === source.rulesVersion) return { ref, model };
    }
    throw lacking(`version ${source.rulesVersion} of the ${source.id} rules`);
  }

  async findPolicy(source: PolicySource, model: Model): Promise<PolicyRef> {
    if ('version' in source) {
      if (builtInPolicy(model, source.name, source.version))
        return { name: source.name, version: source.version };
      throw lacking(`version ${source.version} of the policy ${source.name}`);
    }
    const ref = this.findModule(source);
    if (typeof (await importRef(ref, basename(source.path))) === 'function') return ref;
    throw new SimsError(
      'INVALID_FILE',
      `${basename(source.path)} must export a policy by default: function* (game, rng) { yield … }`,
    );
  }

  private findModule({ path, sha256 }: ModuleSource): ModuleRef {
    const own = this.modules ? this.modules.find((module) => module.sha256 === sha256) : { path };
    if (!own) {
      const namesake = this.modules?.some((module) => basename(module.path) === basename(path));
      const problem = namesake ? 'is not the same as the copy here' : 'is not among the modules named here';
      throw new SimsError('INVALID_MODEL', `The sweep's module ${quote(basename(path))} ${problem}.`);
    }
    if (!this.checked.has(own.path + sha256) && moduleSource(own.path).sha256 !== sha256) {
      throw new SimsError(
        'INVALID_MODEL',
        `${own.path} has changed since the sweep began. Restore it, or start a new sweep.`,
      );
    }
    this.checked.add(own.path + sha256);
    // The hash keeps Node from handing back an earlier edition that it has already imported.
    return { url: `${pathToFileURL(own.path).href}?${sha256.slice(0, 12)}` };
  }
}

function lacking(what: string): SimsError {
  return new SimsError(
    'UNSUPPORTED_VERSION',
    `The sweep needs ${what}, which this version of Sims does not have.`,
  );
}
