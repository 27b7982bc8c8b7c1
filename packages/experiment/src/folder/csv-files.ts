import { PendingFile } from '@sims/files';
import { join } from 'node:path';

/** The CSV files of a folder while they are written. None takes the place of an old one before `commit`. */
export class CsvFiles {
  private readonly files = new Map<string, PendingFile>();

  constructor(private readonly folder: string) {}

  readonly write = (name: string, text: string): void => {
    if (!this.files.has(name)) this.files.set(name, new PendingFile(join(this.folder, name)));
    this.files.get(name)!.write(text);
  };

  commit(): void {
    for (const file of this.files.values()) file.commit();
  }

  /** It does nothing after `commit`. */
  discard(): void {
    for (const file of this.files.values()) file.discard();
    this.files.clear();
  }
}
