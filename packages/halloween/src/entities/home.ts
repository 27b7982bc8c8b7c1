import { Observable, SimsError, type Address, type Observer } from '@sims/core';
import { formatNumber, type Subject } from '@sims/core/internal';
import type { HomeView } from '../view';
import type { Monster, MonsterEvent } from './monster';
import { Person, personSetup } from './monsters';
import type { TurnGiver, MonsterTurn } from './turn';
import type { Weapon } from './weapon';

/** In `residentTurned`, the monster is what the resident was. */
export type HomeEvent = { readonly home: Home; readonly monster: Monster } & (
  | { readonly type: 'residentTurned' }
  | { readonly type: 'residentCame' }
  | { readonly type: 'residentHealed'; readonly amount: number }
);

/** Far more than a game sets up, and few enough that a summoning without end is soon stopped. */
const MOST_AFTER_SUMMONING = 1000;

const plainPerson = Object.freeze((monster: Monster): Person => new Person(personSetup(monster)));

/** For a home that was built by hand. Its residents get a turn, which is refused only if they use it. */
const NO_GAME: TurnGiver = Object.freeze({
  turnIn: () =>
    new Proxy({} as MonsterTurn, {
      get(_, name) {
        throw new SimsError(
          'INVALID_ARGUMENT',
          `This home is in no game, so there is no turn.${String(name)}.`,
        );
      },
    }),
});

/** The middle link in the chain of observers: it observes its residents, and is observed by its neighbourhood. */
export class Home implements Observer<MonsterEvent> {
  /** The game sets it. */
  turnGiver = NO_GAME;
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
    private readonly personFor: (monster: Monster) => Monster = plainPerson,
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

  /** Whether every turn here takes just `damage` and gives just `candy`. */
  get steady(): boolean {
    return this.occupants.every(({ steady }) => steady);
  }

  /** Hits those who live here now. The home does not ask who fell: those who do will tell it. */
  takeThrow(weapon: Weapon, force: number): void {
    const turn = this.turnGiver.turnIn(this);
    for (const resident of weapon.aim([...this.occupants]))
      if (resident.alive) weapon.hit(resident, force, turn);
    this.lastView = undefined;
  }

  /** Afflictions work, and then each resident acts in order, those who come meanwhile too. */
  letResidentsAct(): void {
    const turn = this.turnGiver.turnIn(this);
    for (const resident of this.occupants) resident.suffer(turn);
    for (const resident of this.occupants) resident.act(turn);
    this.lastView = undefined;
  }

  admit(monster: Monster): void {
    if (this.occupants.length >= MOST_AFTER_SUMMONING) {
      const limit = `A home holds ${formatNumber(MOST_AFTER_SUMMONING)} residents, and one more ${monster.kind} was summoned.`;
      const cure = 'Give the summoning an end: a condition on turn.home.residents.length, say.';
      throw new SimsError('INVALID_MODEL', `${limit} ${cure}`);
    }
    this.occupants.push(...this.moveIn([monster]));
    this.lastView = undefined;
    this.subject.emit({ type: 'residentCame', home: this, monster });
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

  /** A resident's health has changed. */
  notify(event: MonsterEvent): void {
    const { monster } = event;
    this.lastView = undefined;
    if (event.type === 'healed')
      this.subject.emit({ type: 'residentHealed', home: this, monster, amount: event.amount });
    if (event.type !== 'defeated') return;
    monster.onDefeated(this.turnGiver.turnIn(this));
    this.occupants.splice(this.occupants.indexOf(monster), 1, ...this.moveIn([this.personFor(monster)]));
    this.lastView = undefined;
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
