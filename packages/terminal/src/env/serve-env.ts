import type { Model } from '@sims/core';
import { fairSeed, invalidArgument } from '@sims/core/internal';
import { freshSeed, isModulePath } from '@sims/files';
import { divertPrints } from '../divert-prints';
import { findModel } from '../host/find-model';
import { loadBots, peopleOf, policyFiles } from '../host/policies';
import type { RunOptions } from '../host/run-options';
import { paramsOf } from '../host/start';
import type { StockModels } from '../host/stock-models';
import { io, stderr, stdout } from '../io';
import { LineReader } from '../read-lines';
import { Environment, type Settings } from './environment';

/** Answers each line of standard input, until that ends. */
export async function serveEnv(
  name: string,
  stock: StockModels,
  options: RunOptions & { readonly maxSteps: number },
): Promise<void> {
  if (isModulePath(name) || policyFiles(options.policy).length > 0) divertPrints(io.stderr);
  const model = await findModel(name, stock);
  const params = await paramsOf(model, options);
  const environment = new Environment(model, {
    params,
    ...(await sidesOf(model, options.policy)),
    freshSeed: options.preset === undefined ? freshSeed : () => fairSeed(model, params, freshSeed),
    maxSteps: options.maxSteps,
  });

  const input = new LineReader(stderr);
  // There is nothing to keep, so a signal need not wait for a step that may never end.
  if (!input.isTerminal) io.interrupts.release();
  try {
    while (!stdout.closed) {
      const line = await input.ask('');
      if (line === undefined) return;
      stdout.line(environment.answer(line));
      stdout.flush();
    }
  } finally {
    input.close();
  }
}

async function sidesOf(
  model: Model,
  policies: RunOptions['policy'],
): Promise<Pick<Settings, 'learners' | 'bots'>> {
  if (policies === undefined) return { learners: model.players };
  const others = model.players.slice(1);
  const learners = peopleOf(model, policies, others);
  if (learners.length > 0) return { learners, bots: await loadBots(model, policies, others) };
  throw invalidArgument(`--policy leaves the learner no side of ${model.id} to play.`);
}
