// A worker process. Whatever a model does to it, the coordinator is unharmed.
import { SimsError, type Model } from '@sims/core';
import { messageOf } from '@sims/core/internal';
import { Worker } from 'node:worker_threads';
import { describeModel, type ModelFunction } from '../run/model-info';
import { resolvePoint } from '../run/resolve-point';
import { load, loaded } from './load';
import { signalGroup } from './process-group';
import { OUTSIDE_RUNS, type Reply, type Request, type Services, type Task } from './protocol';
import { runTask } from './run-task';
import { WorkerStatus } from './status';

const LONGEST_EXIT_REASON = 1000;

const status = new WorkerStatus();
status.begin(OUTSIDE_RUNS);
new Worker(new URL('./watchdog.js', import.meta.url), {
  workerData: status.memory,
  execArgv: [],
  env: {},
}).unref();

const services: Services = {
  async load(code) {
    await load(code);
    return code.role === 'model' ? describeModel(loaded(code) as Model | ModelFunction) : undefined;
  },
  resolve(request) {
    const points = request.variations.map((variation) => {
      status.begin(OUTSIDE_RUNS);
      return resolvePoint(loaded(request.model) as Model, request, variation);
    });
    return Promise.resolve(points);
  },
  run: async (task) => JSON.stringify(await runTask(task, status)),
};

async function replyTo({ service, argument }: Request): Promise<Reply> {
  const { timeout } = argument as Partial<Task>;
  status.fitHeartbeatTo(timeout);
  status.begin(OUTSIDE_RUNS);
  // With nothing else to wait for, a promise that never settles ends the process. A timeout tells it as ever.
  if (timeout === undefined) process.channel!.unref();
  try {
    return { result: await services[service](argument as never) };
  } catch (error) {
    const known = error instanceof SimsError && { code: error.code, param: error.param };
    return { error: { message: messageOf(error), ...known } };
  } finally {
    status.begin(OUTSIDE_RUNS);
    process.channel?.ref();
  }
}

const send = process.send!.bind(process);
// A model that finds it may take this process for a child of its own.
delete process.send;
process.on('message', (request: Request) => {
  void replyTo(request).then((reply) => send(reply, () => undefined));
});

let exitReason: string | undefined;
process.on('beforeExit', () => {
  exitReason = 'it awaits something that will never come';
});
process.on('uncaughtException', (error) => {
  // The model may have a handler of its own.
  if (process.listenerCount('uncaughtException') > 1) return;
  exitReason = messageOf(error).slice(0, LONGEST_EXIT_REASON);
  process.exit(1);
});
process.on('exit', (code) => {
  try {
    status.sendHeartbeat(exitReason ?? `worker exited with code: ${code}`);
  } finally {
    // Nothing that the model has left open may hold up the end.
    signalGroup(process.pid, 'SIGKILL');
  }
});
// A scheduler may send them to every process of a job, but they are the coordinator's to act on.
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => undefined);
