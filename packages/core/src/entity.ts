/** Something that lives in a model. It stores nothing, so a subclass may keep fields or read columns. */
export abstract class Entity {
  /** Lasts the whole run. */
  abstract readonly id: number;
  abstract readonly health: number;

  get alive(): boolean {
    return this.health > 0;
  }
}
