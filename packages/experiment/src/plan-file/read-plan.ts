import type { ParamSpec } from '@sims/core/internal';
import { freshSeed, variedAs } from '@sims/files';
import { readConfig } from '@sims/files/documents';
import { pickOptions, type OptionsIn } from '../plan/option-values';
import type { CommandName } from '../plan/options';
import type { Plan } from '../plan/plan';
import { inspectModel, type HostOptions } from '../pool/pool-host';
import { PlanFile } from './plan-file';

/** How `readPlan` reads a file. */
export interface ReadPlanOptions extends HostOptions {
  /** A file of parameters, in place of the one that the plan names. */
  readonly config?: string;
  /** The command whose options the file may have. Default `run`. */
  readonly command?: CommandName;
}

/** What a plan file holds. Its paths are taken from the file's own folder. */
export interface WrittenPlan extends OptionsIn<'setting' | 'question'> {
  /** For `runSweep`. */
  readonly plan: Plan & { readonly set: readonly object[] };
  /** False if the file names no seed, and the plan has been given a fresh one. */
  readonly hasSeed: boolean;
  /** The model's, by which the values were read. A function has none. */
  readonly schema: ParamSpec | undefined;
  /** The file and the line that give a parameter its value. */
  readonly placeOf: (param: string) => string | undefined;
}

/** Reads a plan in YAML or JSON. Throws `INVALID_FILE` or `INVALID_PLAN`, with the line at fault. */
export async function readPlan(path: string, options: ReadPlanOptions = {}): Promise<WrittenPlan> {
  const file = new PlanFile(path, options.command ?? 'run');
  const model = file.model();
  const written = file.options();
  const seed = file.text('seed');
  const config = options.config ?? file.path('config');
  const { schema } = await inspectModel(model, {
    ...options,
    loadTimeout: options.loadTimeout ?? written.loadTimeout,
  });

  const vary = file.vary(schema);
  const set = file.set(schema);
  for (const param of Object.keys(set.values as object))
    if (variedAs(param, Object.keys(vary), schema))
      options.onWarning?.(
        `${file.placeOf(`set.${param}`)}: ${param} is varied too, so this value is not used.`,
      );
  const sources = config === undefined ? [set] : [readConfig(config, schema), set];
  return {
    ...pickOptions(written, ['setting', 'question']),
    plan: {
      ...pickOptions(written, ['record', 'plan']),
      model,
      seed: seed ?? freshSeed(),
      vary,
      presets: file.presets(schema, vary.preset),
      set: sources.map(({ values }) => values as object),
    },
    hasSeed: seed !== undefined,
    schema,
    placeOf(param) {
      if (Object.hasOwn(vary, param)) return file.placeOf(`vary.${param}`);
      return sources.map(({ placeOf }) => placeOf(param)).findLast(Boolean);
    },
  };
}
