import { SimsError } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { HAS_PROCESS_GROUPS, signalGroup } from '../worker/process-group';
import {
  HEARTBEAT_DESCRIPTOR,
  OUTSIDE_RUNS,
  SLOWEST_HEARTBEAT_MILLISECONDS,
  type Heartbeat,
  type Reply,
  type Request,
  type Services,
} from '../worker/protocol';
import { suspendTogether } from './suspension';

/** V8 ends a process with one of these when its heap is full, or an array too long. */
const CRASHES = ['SIGABRT', 'SIGTRAP', 'SIGILL'];
/** Node's options that suit only the program that they were given to, with any value. */
const OWN_OPTIONS = /^(-e|-p|-pe|--eval|--print|--input-type|--inspect|--watch|--test)/;
/** A longer gap between heartbeats means that a process was suspended, which is not the run's fault. */
const LONGEST_GAP_MILLISECONDS = 3 * SLOWEST_HEARTBEAT_MILLISECONDS;
const MEGABYTE = 2 ** 20;
const STDERR = 2;

/** A worker process ended in the middle of a request. */
export class WorkerDied extends Error {
  constructor(
    message: string,
    readonly kind: 'timeout' | 'memory' | 'other',
    /** What it was last known to be doing. */
    readonly activity: number,
  ) {
    super(message);
  }
}

/** Hears how many seconds a worker has spent on one activity. If it answers with a reason, the worker is killed. */
export type TimeLimit = (activity: number, seconds: number) => string | undefined;

interface PendingRequest {
  readonly timeLimit: TimeLimit;
  readonly settle: (reply: Reply | WorkerDied) => void;
}

const NO_HEARTBEAT = { count: NaN, activity: OUTSIDE_RUNS, heardAt: 0, busyMilliseconds: 0 };

/**
 * One worker, as the coordinator sees it. It is a process, because a thread takes the whole program with it when it
 * fills the memory, and cannot be stopped inside a call to the system.
 */
export class WorkerProcess {
  /** The ids of the code that it has loaded. */
  readonly loaded = new Set<string>();
  hasRun = false;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private pending: PendingRequest | undefined;
  private latest = NO_HEARTBEAT;
  private death: WorkerDied | undefined;

  /** `onIdleDeath` hears of an end that no request was there to be told of. */
  constructor(
    private readonly mostBytes: number,
    onIdleDeath: (death: WorkerDied) => void,
  ) {
    // What a model prints goes to standard error.
    this.child = fork(new URL('./worker.js', import.meta.url), {
      stdio: ['ignore', STDERR, STDERR, 'ipc', 'pipe'],
      serialization: 'advanced',
      execArgv: inheritedOptions(),
      detached: HAS_PROCESS_GROUPS,
    });
    if (this.child.pid !== undefined) this.tendGroup(this.child.pid);
    this.child.on('message', (reply: Reply) => {
      if (this.isAlive) this.pending?.settle(reply);
    });
    this.child.on('error', (error) => this.end(error.message, 'other'));
    createInterface({ input: this.child.stdio[HEARTBEAT_DESCRIPTOR] as Readable })
      .on('line', (line) => this.onHeartbeat(line))
      .on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      this.child.on('close', (status, signal) => {
        if (CRASHES.includes(signal ?? '')) this.end('it filled the memory, or crashed Node', 'memory');
        else this.end(`it ended with ${signal ?? status!}`, 'other');
        if (this.pending) this.pending.settle(this.death!);
        else onIdleDeath(this.death!);
        resolve();
      });
    });
  }

  get isAlive(): boolean {
    return this.death === undefined;
  }

  /** Throws what the service threw, or `WorkerDied`. */
  async request<Service extends keyof Services>(
    service: Service,
    argument: Parameters<Services[Service]>[0],
    timeLimit: TimeLimit,
  ): Promise<Awaited<ReturnType<Services[Service]>>> {
    if (this.death) throw this.death;
    this.latest = NO_HEARTBEAT;
    const reply = await new Promise<Reply | WorkerDied>((settle) => {
      // If it cannot be sent, the process has ended, and that is told.
      this.child.send({ service, argument } satisfies Request, () => undefined);
      this.pending = { timeLimit, settle };
    });
    this.pending = undefined;
    if (reply instanceof WorkerDied) throw reply;
    if ('result' in reply) return reply.result as Awaited<ReturnType<Services[Service]>>;
    const { code, message, param } = reply.error;
    throw code ? new SimsError(code, message, { param }) : new Error(message);
  }

  kill(): Promise<void> {
    this.end('it was stopped', 'other');
    return this.closed;
  }

  /** The programs that its runs have started end with it, however it ends. */
  private tendGroup(leader: number): void {
    const forget = suspendTogether(leader);
    this.child.on('exit', () => {
      forget();
      if (HAS_PROCESS_GROUPS) signalGroup(leader, 'SIGKILL');
    });
  }

  private onHeartbeat(line: string): void {
    // The last line of a killed process may be cut short.
    const heartbeat = this.isAlive ? parseHeartbeat(line) : undefined;
    if (!heartbeat) return;
    const { count, activity, bytes, exitReason } = heartbeat;
    const heardAt = performance.now();
    const gap = Math.min(heardAt - this.latest.heardAt, LONGEST_GAP_MILLISECONDS);
    const busyMilliseconds = count === this.latest.count ? this.latest.busyMilliseconds + gap : 0;
    this.latest = { count, activity, heardAt, busyMilliseconds };

    const overrun = this.pending?.timeLimit(activity, busyMilliseconds / 1000);
    if (exitReason !== undefined) this.end(exitReason, 'other');
    else if (overrun) this.end(overrun, 'timeout');
    else if (bytes > this.mostBytes)
      this.end(
        `it filled the memory, past ${formatNumber(Math.round(this.mostBytes / MEGABYTE))} MB`,
        'memory',
      );
  }

  private end(reason: string, kind: WorkerDied['kind']): void {
    this.death ??= new WorkerDied(reason, kind, this.latest.activity);
    this.child.kill('SIGKILL');
  }
}

function parseHeartbeat(line: string): Heartbeat | undefined {
  try {
    return JSON.parse(line) as Heartbeat;
  } catch {
    return undefined;
  }
}

/** A word without a dash is the value of the option before it, and goes with that. */
function inheritedOptions(): string[] {
  return process.execArgv.filter((word, index, words) => {
    const option = word.startsWith('-') ? word : words[index - 1];
    return !OWN_OPTIONS.test(option ?? '');
  });
}
