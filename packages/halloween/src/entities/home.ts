import { Observable, type Observer, type Subject } from '@sims/core';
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
export class Home implements Observer<MonsterEvent> {
  private tenants: Monster[] | (() => readonly Monster[]);
  private readonly subject = new Observable<HomeEvent>();
  /** Kept until a resident changes, so that a view of ten thousand homes rebuilds only one. Views share it, so it is frozen. */
  private lastView: HomeView | undefined;

  /**
   * `residents` may be a function that makes the same ones at every call. They then move in only when they
   * are first needed, and until then a fork has nobody to copy. `personFor` makes the Person that a
   * defeated monster becomes. Forks share both functions, if they are frozen.
   */
  constructor(
    readonly address: Address,
    residents: readonly Monster[] | (() => readonly Monster[]),
    private readonly personFor: (monster: Monster) => Person,
  ) {
    this.tenants = typeof residents === 'function' ? residents : this.moveIn(residents);
  }

  get events(): Subject<HomeEvent> {
    return this.subject;
  }

  get residents(): readonly Monster[] {
    return this.occupants;
  }

  get hostiles(): number {
    return this.view().hostiles;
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
    if (this.lastView) return this.lastView;
    const { tenants, address } = this;
    const residents = (typeof tenants === 'function' ? tenants() : tenants).map((resident) =>
      resident.view(),
    );
    return (this.lastView = Object.freeze({
      row: address.row,
      column: address.column,
      residents: Object.freeze(residents),
      hostiles: residents.filter(({ hostile }) => hostile).length,
      toll: residents.reduce((sum, { hostile, attack, candy }) => sum + (hostile ? attack : -candy), 0),
    }));
  }

  /** A resident has been hit. */
  notify({ type, monster }: MonsterEvent): void {
    this.lastView = undefined;
    if (type !== 'defeated') return;
    this.occupants[this.occupants.indexOf(monster)] = this.personFor(monster);
    this.subject.emit({ type: 'residentTurned', home: this, monster });
  }

  private get occupants(): Monster[] {
    if (typeof this.tenants === 'function') this.tenants = this.moveIn(this.tenants());
    return this.tenants;
  }

  private moveIn(residents: readonly Monster[]): Monster[] {
    for (const resident of residents) resident.events.attach(this);
    return [...residents];
  }
}
