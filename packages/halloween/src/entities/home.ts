import { Observable, type Listenable } from '@sims/core';
import type { Address } from '../address';
import type { HomeView } from '../view';
import type { Monster, MonsterEvent } from './monster';
import type { Person } from './monsters';
import type { Weapon } from './weapon';

export interface HomeEvent {
  readonly type: 'residentTurned';
  readonly home: Home;
  /** What the resident was. */
  readonly monster: Monster;
}

/** The middle link in the chain of observers: it observes its residents, and is observed by the game. */
export class Home {
  private readonly occupants: Monster[];
  private readonly subject = new Observable<HomeEvent>();
  /** Kept until a resident changes, so that a view of ten thousand homes rebuilds only one. Views share it, so it is frozen. */
  private lastView: HomeView | undefined;

  /** `personFor` makes the Person that a defeated monster becomes. */
  constructor(
    readonly address: Address,
    residents: readonly Monster[],
    private readonly personFor: (monster: Monster) => Person,
  ) {
    this.occupants = [...residents];
    for (const resident of residents) resident.events.onAny((event) => this.hear(event));
  }

  get events(): Listenable<HomeEvent> {
    return this.subject;
  }

  get residents(): readonly Monster[] {
    return this.occupants;
  }

  get hostiles(): number {
    return this.occupants.filter(({ hostile }) => hostile).length;
  }

  /** What the hostiles take from the player in a turn. */
  get damage(): number {
    return this.occupants.reduce((sum, { hostile, attack }) => (hostile ? sum + attack : sum), 0);
  }

  /** What the Persons give in a turn. */
  get candy(): number {
    return this.occupants.reduce((sum, { hostile, candy }) => (hostile ? sum : sum + candy), 0);
  }

  /** Hits every resident. The home does not ask who fell: those who do will tell it. */
  takeThrow(weapon: Weapon, force: number): void {
    for (const resident of this.occupants) resident.takeHit(weapon, force);
  }

  view(): HomeView {
    return (this.lastView ??= Object.freeze({
      ...this.address,
      residents: Object.freeze(this.occupants.map((resident) => resident.view())),
      hostiles: this.hostiles,
      toll: this.damage - this.candy,
    }));
  }

  private hear({ type, monster }: MonsterEvent): void {
    this.lastView = undefined;
    if (type !== 'defeated') return;
    this.occupants[this.occupants.indexOf(monster)] = this.personFor(monster);
    this.subject.emit({ type: 'residentTurned', home: this, monster });
  }
}
