// The process behind one thread of a sweep. Whatever a model does to it, the coordinator is unharmed.
import { SimsError } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { Worker } from 'node:worker_threads';
import { OUTSIDE_RUNS, type Reply, type Request, type Services, type Task } from '../threads/protocol';
import { factsOf, isGenerator, load, loaded } from './load';
import { resolvePoint } from './resolve-point';
import { runTask } from './run-task';
import { Whereabouts } from './whereabouts';

const whereabouts = new Whereabouts();
const { moveTo, memory } = whereabouts;
moveTo(OUTSIDE_RUNS);
new Worker(new URL('./watchdog.js', import.meta.url), { workerData: memory, execArgv: [], env: {} }).unref();

const services: Services = {
  load: async (code) => factsOf(await load(code)),
  yields: (code) => Promise.resolve(isGenerator(loaded(code))),
  resolve: (question) =>
    Promise.resolve(question.points.map((choice) => (moveTo(OUTSIDE_RUNS), resolvePoint(question, choice)))),
  run: (task) => runTask(task, moveTo),
};

async function answer({ service, question }: Request): Promise<Reply> {
  const { timeout } = question as Partial<Task>;
  whereabouts.keepPaceWith(timeout);
  moveTo(OUTSIDE_RUNS);
  // With nothing else to wait for, a promise that never settles ends the process. A timeout tells it as ever.
  if (timeout === undefined) process.channel!.unref();
  try {
    return { answer: await services[service](question as never) };
  } catch (error) {
    const known = error instanceof SimsError && { code: error.code, param: error.param };
    return { error: { message: messageOf(error), ...known } };
  } finally {
    moveTo(OUTSIDE_RUNS);
    process.channel?.ref();
  }
}

const send = process.send!.bind(process);
// A model that finds it may take this process for a child of its own.
delete process.send;
process.on(
  'message',
  (request: Request) => void answer(request).then((reply) => send(reply, () => undefined)),
);

let lastWords: string | undefined;
process.on('beforeExit', () => (lastWords = 'it awaits something that will never come'));
process.on('uncaughtException', (error) => {
  // The model may have a handler of its own.
  if (process.listenerCount('uncaughtException') > 1) return;
  lastWords = messageOf(error).slice(0, 1000);
  process.exit(1);
});
process.on('exit', (status) => {
  try {
    whereabouts.sendPulse(lastWords ?? `worker exited with code: ${status}`);
  } finally {
    // Nothing that the model has left open may hold up the end.
    process.kill(process.pid, 'SIGKILL');
  }
});
// They go to every process of a terminal, and are the coordinator's to act on.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
