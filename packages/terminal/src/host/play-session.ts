import type { Simulation } from '@sims/core';
import { dialogueOf, invalidArgument, isPlayed, paceOf, printable, summaryOf } from '@sims/core/internal';
import { setImmediate, setTimeout } from 'node:timers/promises';
import { io, stderr, stdout } from '../io';
import { closingLine } from './closing-line';
import { openFiles, runFiles, savesOf } from './run-files';
import { narrates, type RunOptions } from './run-options';
import { sceneFiles } from './scene-files';
import { watchedScreen } from './screen';
import { SharedScreen } from './shared-screen';
import { sayAloud, sayAside, typedTurns, type Typists } from './typed-turns';
import { UsedFiles, type Inputs } from './used-files';
import type { Watcher } from './watcher';

/** A signal is heard only between tasks, so a run breaks off this often, in milliseconds. */
const LONGEST_STRETCH = 50;

type Turns = Iterator<unknown> | AsyncIterator<unknown>;

export interface Session {
  readonly run: Simulation;
  /** Who plays: something that takes a step each time that it is asked, or people. */
  readonly player: Iterator<unknown> | Typists;
  readonly options: RunOptions;
  readonly inputs: Inputs;
  /** Told the paths of the outputs, once they are known to be writable. */
  readonly onOpened?: (paths: string[]) => void;
}

/** Carries out a run with its screen and its files, and closes it however it ends. */
export async function playSession(session: Session): Promise<void> {
  const { run, options, inputs } = session;
  const streamsEvents = options.events === '-';
  if (streamsEvents && options.json) {
    throw invalidArgument('--json and --events - cannot share standard output. Give --events a file.');
  }
  // From here on, Ctrl-C must not leave a half-written file.
  io.interrupts.catch();
  const saves = savesOf(run);
  const requests = [...runFiles(run, options, saves), ...sceneFiles(run, options)];
  const used = new UsedFiles(inputs);
  const files = await openFiles(requests, used);
  session.onOpened?.(requests.map(({ path }) => path));
  if (streamsEvents) run.onAny((event) => stdout.line(JSON.stringify(event)));
  const delay = delayOf(session);

  const saveTo = async (path: string): Promise<void> => {
    used.requireFree('save', path);
    (await saves()).write(run.save(), path);
  };

  const watchers = [...files];
  const failures: unknown[] = [];
  try {
    const { screen, turns } = beginTelling(session, saveTo);
    watchers.push(...screen);
    await takeTurns(turns, watchers, () => (run.done ? 0 : delay), files.length > 0);
  } catch (error) {
    failures.push(error);
  }
  failures.push(...finishAll(watchers));
  if (failures.length > 0) throw failures[0];

  if (options.json) stdout.json(resultOf(run));
  else if (!streamsEvents) stdout.lines([...summaryOf(run).map(printable), '', closingLine(run, options)]);
  else if (!stdout.closed) stderr.line(closingLine(run, options));
}

/** Milliseconds between steps. Only a run that plays itself, and is being read, waits. */
function delayOf({ run, player, options }: Session): number {
  const isRead = narrates(options) || options.events === '-';
  if (!isRead || 'input' in player) return 0;
  return options.delay ?? (stdout.isTerminal ? paceOf(run.model) : 0);
}

/** Starts the telling of the run, as far as the options want it told. */
function beginTelling(
  { run, player, options }: Session,
  saveTo: (path: string) => Promise<void>,
): { screen: Watcher[]; turns: Turns } {
  const aloud = narrates(options);
  const { id, show } = run.model;
  const isGame = isPlayed(run);
  const screen: Watcher[] = [];
  if (aloud) {
    stdout.line(printable(`${show.title ?? id}, seed ${run.seed}`));
    if (!isGame) screen.push(watchedScreen(run, options.highlights));
    screen.push({ finish: () => stdout.line() });
  }
  if (!('input' in player)) {
    if (aloud && isGame) dialogueOf(run, sayAloud).begin();
    return { screen, turns: player };
  }
  const { input, people } = player;
  const say = aloud ? sayAloud : sayAside(input);
  if (people.length > 1) {
    const shared = new SharedScreen(run, people, input, say);
    return { screen: [shared, ...screen], turns: typedTurns(run, shared, player, say, saveTo) };
  }
  const dialogue = dialogueOf(run, say, { attended: input.isTerminal });
  dialogue.begin();
  return { screen, turns: typedTurns(run, dialogue, player, say, saveTo) };
}

/** Once nobody reads the output, a run goes on only for the sake of its files. */
async function takeTurns(
  turns: Turns,
  watchers: readonly Watcher[],
  delay: () => number,
  hasFiles: boolean,
): Promise<void> {
  const signal = io.interrupts.catch();
  let stretchStart = performance.now();
  for (;;) {
    for (const watcher of watchers) watcher.update?.();
    const pause = stdout.closed ? 0 : delay();
    if (pause > 0 || performance.now() - stretchStart >= LONGEST_STRETCH) {
      stdout.flush();
      await (pause > 0 ? setTimeout(pause, undefined, { signal }).catch(() => undefined) : setImmediate());
      stretchStart = performance.now();
    }
    if (signal.aborted || (stdout.closed && !hasFiles) || (await turns.next()).done) return;
  }
}

/** One watcher's failure does not cost the others their files. */
function finishAll(watchers: readonly Watcher[]): unknown[] {
  return watchers.flatMap((watcher) => {
    try {
      watcher.finish?.();
      return [];
    } catch (error) {
      watcher.discard?.();
      return [error];
    }
  });
}

function resultOf(run: Simulation): object {
  const { model, seed, params, done } = run;
  return { model: model.id, rulesVersion: model.rulesVersion, seed, params, done, metrics: run.metrics() };
}
