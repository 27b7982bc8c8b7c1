import type { Model, Simulation, Teller, TypedEvent } from '@sims/core';
import { printable, type Ink } from '@sims/core/internal';
import { stdout } from '../io';
import { colors } from './colors';
import type { Watcher } from './watcher';

/** Lines left above the position, for the latest events. */
const ROOM_FOR_EVENTS = 9;
const FEWEST_ROWS = 7;
const ESCAPE = '\x1b';
const COLOR_CODE = new RegExp(`(${ESCAPE}\\[\\d\\d?m)`);

/** For a run that nobody plays: every event as a line, or its highlights. In a terminal the position stays below them. */
export function watchedScreen(run: Simulation, inBrief = false): Watcher {
  const { model } = run;
  const { show } = model;
  const teller = inBrief ? show.highlights!(run) : fullAccount(model);
  let height = 0;
  const erasePosition = (): void => {
    if (height > 0) stdout.write(`\r\x1b[${height}A\x1b[J`);
    height = 0;
  };
  const drawPosition = (): void => {
    const { columns, rows } = stdout.size;
    const room = { columns: columns - 1, rows: Math.max(FEWEST_ROWS, rows - ROOM_FOR_EVENTS), paint };
    const lines = show.text?.(run.view(), room).map(printableButForInk) ?? [];
    erasePosition();
    stdout.lines(lines);
    height = stdout.canRedraw && lines.length < rows ? lines.length : 0;
  };

  stdout.lines(show.introduction?.(run).map(printable) ?? []);
  const stopListening = run.onAny((event) => {
    if (stdout.closed) return stopListening();
    erasePosition();
    for (const { text, gap, indent = 0, ink } of teller.hear(event)) {
      if (gap) stdout.line();
      stdout.paragraph(' '.repeat(indent) + printable(text), ink && colors()[ink]);
    }
  });
  if (!show.text) return {};
  if (stdout.isTerminal) return { update: drawPosition };
  // A pipe gets no position but the last, and not even that from a model with closing lines of its own.
  return show.summary ? {} : { finish: drawPosition };
}

function fullAccount(model: Model): Teller<TypedEvent> {
  let before: TypedEvent | undefined;
  return {
    hear(event) {
      const style = model.show.style?.(event, before);
      before = event;
      return [{ ...style, text: model.describe(event) }];
    },
  };
}

function paint(text: string, ink: Ink): string {
  return colors()[ink](text);
}

function printableButForInk(line: string): string {
  const parts = stdout.hasColor ? line.split(COLOR_CODE) : [line];
  return parts.map((part, index) => (index % 2 === 1 ? part : printable(part))).join('');
}
