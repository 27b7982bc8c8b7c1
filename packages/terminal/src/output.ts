import { codeOf, writeAll, writing } from '@sims/files';
import { isatty } from 'node:tty';
import type wrapAnsi from 'wrap-ansi';

const READER_LEFT = ['EPIPE', 'ECONNRESET', 'EIO', 'EOF'];
const FEWEST_COLUMNS = 20;

/** Standard output or standard error. When its reader goes away, as `head` does, the rest is quietly dropped. */
export class Output {
  readonly isTerminal: boolean;
  private buffer = '';
  private readerLeft = false;

  private constructor(
    readonly name: 'stdout' | 'stderr',
    private readonly descriptor: number,
    private readonly bufferLength: number,
    private readonly wrap: typeof wrapAnsi | undefined,
  ) {
    this.isTerminal = isatty(descriptor);
  }

  static async open(name: Output['name'], descriptor: number, bufferLength: number): Promise<Output> {
    // Only a terminal has a width, and a script need not wait for this to load.
    const wrap = isatty(descriptor) ? (await import('wrap-ansi')).default : undefined;
    return new Output(name, descriptor, bufferLength, wrap);
  }

  get closed(): boolean {
    return this.readerLeft;
  }

  /** Whether the cursor can be moved. */
  get canRedraw(): boolean {
    return this.isTerminal && process.env.TERM !== 'dumb';
  }

  get hasColor(): boolean {
    return this.canRedraw && !process.env.NO_COLOR;
  }

  get size(): { readonly columns: number; readonly rows: number } {
    const stream = this.isTerminal ? process[this.name] : undefined;
    // A terminal may report a size of 0, and a thread's stream has none.
    const { COLUMNS, LINES } = this.isTerminal ? process.env : {};
    return { columns: stream?.columns || Number(COLUMNS) || 80, rows: stream?.rows || Number(LINES) || 24 };
  }

  write(text: string): void {
    this.buffer += text;
    if (this.buffer.length >= this.bufferLength) this.flush();
  }

  line(text = ''): void {
    this.write(`${text}\n`);
  }

  lines(lines: readonly string[]): void {
    for (const line of lines) this.line(line);
  }

  /** A line, broken between words where it is too long for a terminal. */
  paragraph(text: string, paint: (text: string) => string = String): void {
    const indent = /^ */.exec(text)![0];
    const width = this.size.columns - 1 - indent.length;
    const { wrap } = this;
    if (!wrap || width < FEWEST_COLUMNS) return this.line(paint(text));
    // Spaces are kept where nothing has to be broken, for the sake of tables.
    const fits = !wrap(text.trimStart(), width, { trim: false, hard: true }).includes('\n');
    const parts = fits ? [text.trimStart()] : wrap(text, width, { hard: true }).split('\n');
    this.lines(parts.map((part) => paint(indent + part)));
  }

  json(value: unknown): void {
    this.line(JSON.stringify(value, null, 2));
  }

  flush(): void {
    const text = this.buffer;
    this.buffer = '';
    if (text === '' || this.readerLeft) return;
    // Only Node's own stream turns UTF-8 and colours into what a Windows console needs.
    if (process.platform === 'win32' && process[this.name].isTTY) return void process[this.name].write(text);
    writing(this.name, () => {
      try {
        writeAll(this.descriptor, text);
      } catch (error) {
        if (!READER_LEFT.includes(codeOf(error) ?? '')) throw error;
        this.readerLeft = true;
      }
    });
  }
}
