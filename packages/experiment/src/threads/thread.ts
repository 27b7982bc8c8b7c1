import { SimsError } from '@sims/core';
import { formatNumber } from '@sims/core/internal';
import { fork, type ChildProcess } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import {
  LONGEST_PULSE_MILLISECONDS,
  OUTSIDE_RUNS,
  PULSE_DESCRIPTOR,
  type Pulse,
  type Reply,
  type Request,
  type Services,
} from './protocol';

/** V8 ends a process with one of these when its heap is full, or an array too long. */
const CRASHES = ['SIGABRT', 'SIGTRAP', 'SIGILL'];
/** Node's options that suit only the program that they were given to, with any value. */
const OWN_OPTIONS = /^(-e|-p|-pe|--eval|--print|--input-type|--inspect|--watch|--test)/;

/** The end of a thread that was in the middle of a request. */
export class Death extends Error {
  constructor(
    message: string,
    readonly kind: 'slow' | 'memory' | 'other',
    /** Where it was last heard from. */
    readonly place: number,
  ) {
    super(message);
  }
}

/** Hears how many seconds a thread has spent in one place. If it answers with a reason, the thread is killed. */
export type Patience = (place: number, seconds: number) => string | undefined;

interface Asking {
  readonly patience: Patience;
  readonly settle: (reply: Reply | Death) => void;
}

/**
 * One thread of a sweep, in a process of its own. A thread of this process could not be relied on: it
 * takes the whole program with it when it fills the memory, and cannot be stopped inside a call to the system.
 */
export class Thread {
  /** The code that it has loaded. */
  readonly loaded = new Set<string>();
  hasRun = false;
  isAlive = true;
  private readonly child: ChildProcess;
  private readonly closed: Promise<void>;
  private asking: Asking | undefined;
  private heard = { count: NaN, place: OUTSIDE_RUNS, at: 0, waited: 0 };
  private death: Death | undefined;

  /** `onIdleDeath` hears of an end that no request was there to be told of. */
  constructor(
    private readonly mostBytes: number,
    onIdleDeath: (death: Death) => void,
  ) {
    // What a model prints goes to standard error.
    this.child = fork(new URL('./worker.js', import.meta.url), {
      stdio: ['ignore', 2, 2, 'ipc', 'pipe'],
      serialization: 'advanced',
      execArgv: process.execArgv.filter(
        (word, index, all) => !OWN_OPTIONS.test(word.startsWith('-') ? word : (all[index - 1] ?? '')),
      ),
    });
    this.child.on('message', (reply: Reply) => this.isAlive && this.asking?.settle(reply));
    this.child.on('error', (error) => this.end(error.message, 'other'));
    const pulses = this.child.stdio[PULSE_DESCRIPTOR] as Readable;
    createInterface({ input: pulses })
      .on('line', (line) => this.hear(line))
      .on('error', () => undefined);
    this.closed = new Promise((resolve) => {
      this.child.on('close', (status, signal) => {
        const isCrash = CRASHES.includes(signal ?? '');
        const cause = isCrash
          ? 'it filled the memory, or crashed Node'
          : `it ended with ${signal ?? status!}`;
        this.end(cause, isCrash ? 'memory' : 'other');
        if (this.asking) this.asking.settle(this.death!);
        else onIdleDeath(this.death!);
        resolve();
      });
    });
  }

  /** Throws what the service threw, or a `Death`. */
  async ask<Service extends keyof Services>(
    service: Service,
    question: Parameters<Services[Service]>[0],
    patience: Patience,
  ): Promise<Awaited<ReturnType<Services[Service]>>> {
    this.heard = { count: NaN, place: OUTSIDE_RUNS, at: 0, waited: 0 };
    const reply = await new Promise<Reply | Death>((settle) => {
      if (this.death) return settle(this.death);
      this.asking = { patience, settle };
      // If it cannot be sent, the process has ended, and that is told.
      this.child.send({ service, question } satisfies Request, () => undefined);
    }).finally(() => (this.asking = undefined));
    if (reply instanceof Death) throw reply;
    if ('answer' in reply) return reply.answer as Awaited<ReturnType<Services[Service]>>;
    const { code, message, param } = reply.error;
    throw code ? new SimsError(code, message, { param }) : new Error(message);
  }

  kill(): Promise<void> {
    this.end('it was stopped', 'other');
    return this.closed;
  }

  private hear(line: string): void {
    // The last line of a killed process may be cut short.
    if (!line.endsWith(']') || !this.isAlive) return;
    const [count, place, bytes, lastWords] = JSON.parse(line) as Pulse;
    const at = performance.now();
    // A long gap means that a process was suspended, which is not the run's fault.
    const gap = Math.min(at - this.heard.at, 3 * LONGEST_PULSE_MILLISECONDS);
    this.heard = { count, place, at, waited: count === this.heard.count ? this.heard.waited + gap : 0 };

    const complaint = this.asking?.patience(place, this.heard.waited / 1000);
    if (typeof lastWords === 'string') this.end(lastWords, 'other');
    else if (complaint) this.end(complaint, 'slow');
    else if (bytes > this.mostBytes)
      this.end(
        `it filled the memory, past ${formatNumber(Math.round(this.mostBytes / 2 ** 20))} MB`,
        'memory',
      );
  }

  private end(cause: string, kind: Death['kind']): void {
    this.death ??= new Death(cause, kind, this.heard.place);
    this.isAlive = false;
    this.child.kill('SIGKILL');
  }
}
