import { SimsError, type Simulation } from '@sims/core';
import { quote, type AgentRow } from '@sims/core/internal';
import type { PendingFile } from '@sims/files';
import { csvField, csvLine } from '@sims/files/csv';

/** Writes the rows of `show.agents` as CSV. The columns are the step, and the fields of the first agents. */
export class AgentsFile {
  private readonly stepName: string;
  private columns: Set<string> | undefined;

  constructor(
    private readonly run: Simulation,
    private readonly file: PendingFile,
  ) {
    this.stepName = run.model.show.stepName ?? 'step';
  }

  writeStep(): void {
    this.columns ??= this.writeHeader();
    if (!this.columns) return;
    const names = [...this.columns];
    const step = this.run.history.length;
    // Many agents share a text, such as their kind, and making one safe is slow.
    const texts = new Map<string, string | number>();
    const fieldOf = (name: string, value: AgentRow[string]): string | number => {
      if (typeof value === 'string') {
        if (!texts.has(value)) texts.set(value, csvField(value));
        return texts.get(value)!;
      }
      if (value === null || value === undefined) return '';
      if (typeof value === 'number' || typeof value === 'boolean') return csvField(value);
      return this.refuse(name, 'is not a number, text or a boolean');
    };
    for (const row of this.rows()) {
      for (const name of Object.keys(row))
        if (!this.columns.has(name))
          this.refuse(name, 'the first agents lacked. Give it as null from the start');
      this.file.write(`${step},${names.map((name) => fieldOf(name, row[name])).join()}\n`);
    }
  }

  /** A run that never had an agent still has a header. */
  finish(): void {
    if (!this.columns) this.file.write(csvLine([this.stepName]));
    this.file.commit();
  }

  private writeHeader(): Set<string> | undefined {
    const columns = new Set<string>();
    for (const row of this.rows()) for (const name of Object.keys(row)) columns.add(name);
    if (columns.size === 0) return undefined;
    if (columns.has(this.stepName)) this.refuse(this.stepName, "is the name of the file's first column");
    this.file.write(csvLine([this.stepName, ...columns]));
    return columns;
  }

  private rows(): Iterable<AgentRow> {
    return this.run.model.show.agents!(this.run.view());
  }

  private refuse(field: string, fault: string): never {
    const step = `${this.stepName} ${this.run.history.length}`;
    throw new SimsError(
      'INVALID_MODEL',
      `--agents: at ${step}, show.agents gives the field ${quote(field)}, which ${fault}.`,
    );
  }
}
