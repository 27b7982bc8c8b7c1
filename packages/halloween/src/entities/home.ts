import { Observable, type Address, type Observer } from '@sims/core';
import type { Subject } from '@sims/core/internal';
import { homeViewOf, type HomeView } from '../view';
import type { Monster, MonsterEvent } from './monster';
import { NoGame, type GameContext } from './turn';
import type { Weapon } from './weapon';

/** In `residentTurned`, the monster is what the resident was. */
export type HomeEvent = { readonly home: Home; readonly monster: Monster } & (
  | { readonly type: 'residentTurned' }
  | { readonly type: 'residentCame' }
  | { readonly type: 'residentHealed'; readonly amount: number }
);

/** The second link in the chain of observers: it observes its residents, and its neighbourhood observes it. */
export class Home implements Observer<MonsterEvent> {
  private readonly subject = new Observable<HomeEvent>();
  private readonly monsters: Monster[];
  /** Kept until a resident changes, so that a view of ten thousand homes rebuilds only one. */
  private cachedView: HomeView | undefined;

  constructor(
    readonly address: Address,
    residents: readonly Monster[],
    private readonly context: GameContext = new NoGame(),
  ) {
    this.monsters = [...residents];
    for (const resident of residents) resident.events.attach(this);
  }

  get events(): Subject<HomeEvent> {
    return this.subject;
  }

  /** A resident calls this when its health has changed. */
  notify(event: MonsterEvent): void {
    const { monster } = event;
    this.cachedView = undefined;
    if (event.type === 'defeated') {
      monster.onDefeated(this.context.turnIn(this));
      this.replace(monster, this.context.personFor(monster));
      this.subject.emit({ type: 'residentTurned', home: this, monster });
    } else if (event.type === 'healed') {
      this.subject.emit({ type: 'residentHealed', home: this, monster, amount: event.amount });
    }
  }

  /** Hits those who live here now. The home does not ask who fell: those who do will tell it. */
  takeThrow(weapon: Weapon, force: number): void {
    const turn = this.context.turnIn(this);
    for (const resident of weapon.aim([...this.monsters])) {
      if (resident.alive) weapon.hit(resident, force, turn);
    }
    this.cachedView = undefined;
  }

  /** Afflictions work, and then each resident acts in order, those who come meanwhile too. */
  letResidentsAct(): void {
    const turn = this.context.turnIn(this);
    for (const resident of this.monsters) resident.suffer(turn);
    for (const resident of this.monsters) resident.takeTurn(turn);
    this.cachedView = undefined;
  }

  admit(monster: Monster): void {
    monster.events.attach(this);
    this.monsters.push(monster);
    this.cachedView = undefined;
    this.subject.emit({ type: 'residentCame', home: this, monster });
  }

  get residents(): readonly Monster[] {
    return this.monsters;
  }

  /** How many residents are hostile. */
  get hostiles(): number {
    return this.view().hostiles;
  }

  /** What the hostiles take from the player in a turn. */
  get damage(): number {
    return this.monsters.reduce((sum, { hostile, attack }) => (hostile ? sum + attack : sum), 0);
  }

  /** What the Persons give in a turn. */
  get candy(): number {
    return this.monsters.reduce((sum, { hostile, candy }) => (hostile ? sum : sum + candy), 0);
  }

  /** Whether every turn here takes just `damage` and gives just `candy`. */
  get steady(): boolean {
    return this.monsters.every(({ steady }) => steady);
  }

  view(): HomeView {
    this.cachedView ??= homeViewOf(this.address, this.monsters);
    return this.cachedView;
  }

  private replace(monster: Monster, person: Monster): void {
    person.events.attach(this);
    this.monsters[this.monsters.indexOf(monster)] = person;
    this.cachedView = undefined;
  }
}
