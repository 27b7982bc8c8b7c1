import { Observable } from '@sims/core';

/** Something that a component can follow with `useChanges`. */
export class ChangeEmitter {
  private readonly changes = new Observable<{ type: 'changed' }>();

  /** Gives a function that unsubscribes. */
  subscribe(listener: () => void): () => void {
    return this.changes.on('changed', listener);
  }

  protected emitChange(): void {
    this.changes.emit({ type: 'changed' });
  }
}
