import { SimsError } from '@sims/core';
import { matchName, quote, suggestName } from '@sims/core/internal';
import { isModulePath } from '@sims/files';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Pool } from '../threads/pool';
import { keyOf, type Code, type ModelFacts, type PolicyRef, type Services } from '../threads/protocol';
import { Death, type Patience, type Thread } from '../threads/thread';
import type { Catalog } from './catalog';
import { isSameModule, moduleSource } from './module-source';
import type { ModelSource, ModuleSource, PolicySource } from './plan';

export interface FoundModel {
  readonly code: Code;
  /** Nothing for a plain function. */
  readonly facts: ModelFacts | undefined;
}

/** The code that this program may run, and how a record's versions and hashes lead to it. Only threads load it. */
export class Library {
  private readonly known = new Map<string, Promise<ModelFacts | undefined>>();

  /** With `modules`, only those are ever loaded, and a path in a record is just a label. */
  constructor(
    readonly pool: Pool,
    private readonly catalog: Catalog = {},
    private readonly modules?: readonly ModuleSource[],
  ) {}

  async nameModel(name: string): Promise<ModelSource> {
    const id = matchName(name, Object.keys(this.catalog));
    if (id) return { id, rulesVersion: (await this.factsOf(this.editionsOf(id)[0]!))!.rulesVersion };
    if (isModulePath(name)) return moduleSource(name);
    const advice =
      suggestName(name, [...Object.keys(this.catalog), 'the path of a module']) + this.catalogAdvice();
    throw new SimsError('UNKNOWN_MODEL', `There is no model ${quote(name)}. ${advice}`);
  }

  async namePolicy(name: string, { policies }: ModelFacts): Promise<PolicySource> {
    const known = matchName(name, Object.keys(policies));
    if (known) return { name: known, version: policies[known]! };
    if (isModulePath(name)) return moduleSource(name);
    throw new SimsError(
      'UNKNOWN_POLICY',
      `There is no policy ${quote(name)}. ${suggestName(name, Object.keys(policies))}`,
    );
  }

  async findModel(source: ModelSource): Promise<FoundModel> {
    const codes = 'path' in source ? [this.findModule(source, 'model')] : this.editionsOf(source.id);
    for (const code of codes) {
      const facts = await this.factsOf(code);
      if ('path' in source || facts?.rulesVersion === source.rulesVersion) return { code, facts };
    }
    const { id, rulesVersion } = source as Exclude<ModelSource, ModuleSource>;
    if (codes.length === 0 && this.catalogAdvice())
      throw new SimsError('UNSUPPORTED_VERSION', `The sweep is of the model ${id}.${this.catalogAdvice()}`);
    throw lacking(`version ${rulesVersion} of the ${id} rules`);
  }

  readonly describe = async (source: ModelSource): Promise<ModelFacts | undefined> =>
    (await this.findModel(source)).facts;

  async findPolicy(source: PolicySource, facts: ModelFacts | undefined): Promise<PolicyRef> {
    if ('path' in source) {
      const code = this.findModule(source, 'policy');
      await this.factsOf(code);
      return code;
    }
    const { name, version } = source;
    if (facts && Object.hasOwn(facts.policies, name) && facts.policies[name] === version)
      return { name, version };
    throw lacking(`version ${version} of the policy ${name}`);
  }

  /** A schema's checks are the model's own code, so a thread runs them too. */
  resolve(question: Parameters<Services['resolve']>[0]): ReturnType<Services['resolve']> {
    return this.ask(question.model, (thread, patience) => thread.ask('resolve', question, patience));
  }

  /** Whether a module's export is a generator function. */
  yields(code: Code): Promise<boolean> {
    return this.ask(code, (thread, patience) => thread.ask('yields', code, patience));
  }

  private ask<Answer>(
    model: Code,
    ask: (thread: Thread, patience: Patience) => Promise<Answer>,
  ): Promise<Answer> {
    return this.pool.use(async (lane) => {
      for (let tries = 1; ; tries++) {
        try {
          return await ask(await lane.threadWith([model]), lane.briefly);
        } catch (error) {
          lane.checkWanted();
          if (!(error instanceof Death)) throw error;
          if (error.kind === 'other' && tries < 3) continue;
          throw new SimsError(
            'INVALID_MODEL',
            `Cannot check the parameters of ${model.name}: ${error.message}.`,
          );
        }
      }
    });
  }

  private factsOf(code: Code): Promise<ModelFacts | undefined> {
    const key = keyOf(code);
    if (!this.known.has(key)) {
      const facts = this.pool.use((lane) => lane.load(code));
      this.known.set(key, facts);
      facts.catch(() => this.known.delete(key));
    }
    return this.known.get(key)!;
  }

  private catalogAdvice(): string {
    return Object.keys(this.catalog).length > 0
      ? ''
      : ' A model that is installed as a package needs the option catalog.';
  }

  private editionsOf(id: string): Code[] {
    const refs = Object.hasOwn(this.catalog, id) ? this.catalog[id]! : [];
    return refs.map(({ url, exportName }) => ({ url, exportName, role: 'model', name: id }));
  }

  private findModule(wanted: ModuleSource, role: Code['role']): Code {
    const name = basename(wanted.path);
    const source = this.modules ? this.modules.find((module) => isSameModule(module, wanted)) : wanted;
    if (source) return { url: pathToFileURL(source.path).href, role, name, source };
    const problem = this.modules?.some((module) => basename(module.path) === name)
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
