import type { ParamSpec } from '@sims/core/internal';
import { freshSeed, variedAs } from '@sims/files';
import { readConfig } from '@sims/files/documents';
import { modelParams } from './model-params';
import type { RunOptions } from './options';
import type { Plan } from './plan/plan';
import { PlanFile } from './plan/plan-file';
import type { PlanOptions } from './plan/plan-options';

/** How `readPlan` reads a file. */
export interface ReadPlanOptions extends RunOptions {
  /** A file of parameters, in place of the one that the plan names. */
  readonly config?: string;
  /** For the plan of a study: its own keys, such as `param`. A sweep's, such as `vary`, are then refused. */
  readonly studyKeys?: readonly string[];
}

/** What a plan file holds. Its paths are taken from the file's own folder. */
export interface WrittenPlan extends Pick<PlanOptions, 'plots' | 'workers' | 'loadTimeout'> {
  /** For `runSweep`. */
  readonly plan: Plan & { readonly set: readonly object[] };
  /** What it has under each of `studyKeys`, as the texts that a repeatable option would have. */
  readonly study: Readonly<Partial<Record<string, readonly string[]>>>;
  /** False if the file names no seed, and the plan has been given a fresh one. */
  readonly hasSeed: boolean;
  readonly out?: string;
  /** The model's, by which the values were read. A plain function has none. */
  readonly spec: ParamSpec | undefined;
  /** The file and the line that give a parameter its value. */
  readonly placeOf: (param: string) => string | undefined;
}

/** Reads a plan in YAML or JSON. Throws `INVALID_FILE` or `INVALID_PLAN`, with the line at fault. */
export async function readPlan(path: string, options: ReadPlanOptions = {}): Promise<WrittenPlan> {
  const file = new PlanFile(path, options.studyKeys);
  const { plots, workers, loadTimeout, out, config: ownConfig, ...rest } = file.options;
  const { config = ownConfig } = options;
  const spec = await modelParams(rest.model, { ...options, loadTimeout: options.loadTimeout ?? loadTimeout });
  const [vary, set] = [file.vary(spec), file.set(spec)];
  for (const param of Object.keys(set.values as object))
    if (variedAs(param, Object.keys(vary), spec))
      options.onWarning?.(
        `${file.placeOf(`set.${param}`)}: ${param} is varied too, so this value is not used.`,
      );
  const sources = config === undefined ? [set] : [readConfig(config, spec), set];
  return {
    plan: {
      ...rest,
      seed: rest.seed ?? freshSeed(),
      vary,
      presets: file.presets(spec, vary.preset),
      metric: file.names('metric'),
      series: file.names('series'),
      count: file.names('count'),
      set: sources.map(({ values }) => values as object),
    },
    study: Object.fromEntries((options.studyKeys ?? []).map((key) => [key, file.names(key)])),
    hasSeed: rest.seed !== undefined,
    plots,
    workers,
    loadTimeout,
    out,
    spec,
    placeOf: (param) =>
      Object.hasOwn(vary, param)
        ? file.placeOf(`vary.${param}`)
        : sources.map(({ placeOf }) => placeOf(param)).findLast(Boolean),
  };
}
