import { SimsError, type Model } from '@sims/core';
import { listOf, messageOf } from '@sims/core/internal';
import { placeInUsersCode } from '@sims/files';
import { parentPort } from 'node:worker_threads';
import { importModel } from '../host/find-model';
import { startThread } from '../host/serve-thread';

const TIMEOUT_SECONDS = 20;
/** A set-up may fail by bad luck. */
const SEEDS_TO_TRY = 10;

export type Identity = Pick<Model, 'id' | 'rulesVersion' | 'family' | 'players'> & {
  readonly policies: readonly string[];
};
type Answer = { readonly models: Identity[] } | { readonly fault: string };

/** The model of each file, as the files are now: a new thread has imported nothing. Throws `INVALID_MODEL`. */
export async function inspectModules(
  files: readonly string[],
  { mustStart = false } = {},
): Promise<Identity[]> {
  if (files.length === 0) return [];
  const thread = startThread({ inspect: files, mustStart }, { stdout: true });
  const names = listOf(files, 'or');
  let timer: NodeJS.Timeout | undefined;
  const answer = await new Promise<Answer>((resolve) => {
    const fail = (reason: string): void => resolve({ fault: `Cannot load ${names}: ${reason}` });
    timer = setTimeout(fail, TIMEOUT_SECONDS * 1000, `it takes more than ${TIMEOUT_SECONDS} seconds.`);
    thread.on('message', resolve);
    thread.on('error', (error) => fail(messageOf(error)));
    thread.on('exit', () => fail('it ends the program, or waits for what never comes.'));
  });
  clearTimeout(timer);
  await thread.terminate();
  if ('fault' in answer) throw new SimsError('INVALID_MODEL', answer.fault);
  return answer.models;
}

/** In the thread. */
export async function answerInspection(files: readonly string[], mustStart: boolean): Promise<void> {
  const tell = (answer: Answer): void => parentPort!.postMessage(answer);
  try {
    const models = await Promise.all(files.map(importModel));
    if (mustStart) models.forEach(requireStart);
    tell({ models: models.map(identityOf) });
  } catch (error) {
    tell({ fault: messageOf(error) });
  }
}

function identityOf({ id, rulesVersion, family, players, policies }: Model): Identity {
  return { id, rulesVersion, family, players, policies: Object.keys(policies) };
}

function requireStart(model: Model): void {
  let fault: unknown;
  for (let seed = 1; seed <= SEEDS_TO_TRY; seed++) {
    try {
      model.create({ seed });
      return;
    } catch (error) {
      fault = error;
    }
  }
  throw new Error(`${model.id} cannot start: ${messageOf(fault)}${placeInUsersCode(fault)}`);
}
