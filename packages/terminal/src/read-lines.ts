import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { isatty } from 'node:tty';
import { io } from './io';
import type { Output } from './output';

/** In this order, since some terminals clear the screen by moving it into the scrollback. */
const CLEAR_SCREEN_AND_SCROLLBACK = '\x1b[H\x1b[2J\x1b[3J';
const LINES_OF_A_TALL_SCREEN = 100;

/** Standard input a line at a time, from a terminal or a pipe alike. */
export class LineReader {
  readonly isTerminal = isatty(io.stdin);
  /** A file is read at once, since a read that outlived the command could take another file's text. */
  private readonly source: Readable = io.stdin === 0 ? process.stdin : Readable.from(readFileSync(io.stdin));
  private readonly reader;
  private readonly lines: AsyncIterator<string>;
  private closed = false;
  /** The lines that the up arrow brings back. */
  private history: string[] = [];

  /** Prompts go to `output`. Ctrl-C ends the input. */
  constructor(private readonly output: Output) {
    const edits = this.isTerminal && output.canRedraw;
    const input = this.isTerminal ? this.source : Readable.from(decoded(this.source));
    // A terminal that has been closed fails whatever is asked of it, and its input has ended.
    if (this.isTerminal)
      for (const stream of [input, process[output.name]]) stream.on('error', () => undefined);
    this.reader = createInterface({
      input,
      output: edits ? process[output.name] : undefined,
      terminal: edits,
      crlfDelay: Infinity,
      signal: io.interrupts.catch(),
    });
    // While a line is being edited, Ctrl-C is a key and not a signal.
    this.reader.on('SIGINT', () => process.emit('SIGINT'));
    this.reader.on('close', () => {
      this.closed = true;
    });
    this.reader.on('history', (history) => {
      this.history = history;
    });
    this.reader.on('error', () => undefined);
    this.lines = this.reader[Symbol.asyncIterator]();
  }

  /** The next line, or nothing at the end of the input. The prompt is shown only to a person at a terminal. */
  async ask(prompt: string): Promise<string | undefined> {
    if (this.isTerminal && !this.reader.terminal) this.output.write(prompt);
    this.output.flush();
    if (this.reader.terminal && !this.closed) {
      this.reader.setPrompt(prompt);
      this.reader.prompt();
    }
    const line = await this.lines.next().catch(() => ({ done: true }) as const);
    if (line.done && this.isTerminal) this.output.line();
    return line.done ? undefined : line.value;
  }

  /** Leaves nothing of what was shown or typed, as far as the terminal allows. */
  wipe(): void {
    const { output } = this;
    this.history.length = 0;
    output.write(output.canRedraw ? CLEAR_SCREEN_AND_SCROLLBACK : '\n'.repeat(LINES_OF_A_TALL_SCREEN));
  }

  close(): void {
    this.reader.close();
    // A pipe that its writer keeps open would keep the program alive.
    if (!this.isTerminal) this.source.destroy();
  }
}

async function* decoded(chunks: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const { decodeStream } = await import('@sims/files/documents');
  try {
    yield* decodeStream(chunks);
  } catch {
    // Input that is closed, by us or by its writer, has ended.
  }
}
