/** Work that a search may do, counted in positions and not in time, so that every machine gives the same answer. */
export class Budget {
  constructor(private left: number) {}

  get exhausted(): boolean {
    return this.left < 0;
  }

  /** Whether there was enough. */
  spend(work = 1): boolean {
    this.left -= work;
    return !this.exhausted;
  }
}
