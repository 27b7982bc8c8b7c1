import { invalidArgument, quote } from '@sims/core/internal';
import type { StatusNews } from '../events';
import type { StatusView } from '../view';
import type { World } from '../world';
import type { Battle } from './battle';
import type { Fighter } from './fighter';

/** What a status is made from. */
export interface StatusSetup {
  /** Who is credited with all that it does. */
  readonly source: Fighter;
  /** It lasts through this many of its bearer's turns, from the next one on. Default: until the battle ends. */
  readonly rounds?: number;
}

/** Something that lasts on a fighter: a poison, a stun, a blessing, a ward. `Own` names the `event` and `params` of a mod. */
export abstract class Status<Own = unknown> {
  /** A noun, such as `poison`. */
  abstract readonly name: string;
  readonly source: Fighter;
  /** Whether it joins another of its name. Otherwise it takes that one's place. */
  readonly stacks: boolean = false;
  private roundsLeft: number;
  private place: { readonly bearer: Fighter; readonly world: World } | undefined = undefined;
  /** The turn in which it came does not count against its rounds. */
  private hasHadTurn = false;
  private costsTurn = false;

  constructor(setup: StatusSetup) {
    // A mod in JavaScript may leave out anything.
    const given: Partial<StatusSetup> = { ...setup };
    const { source, rounds = Infinity } = given;
    if (!source?.tally)
      throw invalidArgument(`A ${new.target.name} needs a fighter as its source: { source: caster }.`);
    if (!(rounds >= 0 && Math.floor(rounds) === rounds))
      throw invalidArgument(`A ${new.target.name} lasts a whole number of rounds, not ${quote(rounds)}.`);
    this.source = source;
    this.roundsLeft = rounds;
  }

  /** The fighter that it is on. */
  get bearer(): Fighter {
    return this.placed.bearer;
  }

  /** The rounds that it has left, this one included. */
  get rounds(): number {
    return this.roundsLeft;
  }

  /** As a cause of death: `Ada's poison`. */
  get title(): string {
    return `${this.source.name}'s ${this.name}`;
  }

  /** Whether its beginning and its end have events of their own. */
  get isTold(): boolean {
    return true;
  }

  protected get world(): World<Own> {
    return this.placed.world;
  }

  private get placed(): { readonly bearer: Fighter; readonly world: World } {
    if (this.place) return this.place;
    throw invalidArgument(`This ${this.constructor.name} is on nobody yet. Give it to a fighter's afflict.`);
  }

  /** Called as each round begins. */
  onRound(_battle: Battle): void {}

  /** Called as each of its bearer's turns begins. */
  onTurn(_battle: Battle): void {}

  /** The chance in percent that its bearer's weapon hits. A quest's view asks too, so it must change nothing. */
  chanceToHit(chance: number, _target: Fighter): number {
    return chance;
  }

  /** The same, for a weapon that is aimed at its bearer. */
  chanceToBeHit(chance: number, _attacker: Fighter): number {
    return chance;
  }

  /** The damage of its bearer's weapon or spell, before armour. */
  blowGiven(damage: number, _target: Fighter): number {
    return damage;
  }

  /** The damage of a weapon or a spell to its bearer, after armour. */
  blowTaken(damage: number, _attacker: Fighter): number {
    return damage;
  }

  /** `Fighter.afflict` calls it. */
  attach(bearer: Fighter, world: World): void {
    const { name } = this.constructor;
    if (!this.name) throw invalidArgument(`${name} needs a name: readonly name = '${name.toLowerCase()}'.`);
    if (this.place) throw invalidArgument(`This ${name} has been used. Make a new one for each target.`);
    this.place = { bearer, world };
  }

  /** Its part as its bearer's turn begins. Gives whether that costs the turn. */
  beginTurn(battle: Battle): boolean {
    this.hasHadTurn = true;
    this.onTurn(battle);
    const { costsTurn } = this;
    this.costsTurn = false;
    return costsTurn;
  }

  endTurn(): void {
    if (this.hasHadTurn) this.roundsLeft--;
    if (this.roundsLeft === 0) this.end();
  }

  /** What each of its events says of it. */
  news(target: Fighter = this.bearer): StatusNews {
    return { status: this.name, source: this.source.who, target: target.who };
  }

  view(): StatusView {
    const { name, source, rounds } = this;
    return { name, source: source.id, rounds: rounds === Infinity ? null : rounds };
  }

  /** Takes health, past armour and wards. Gives the health really lost. */
  protected hurt(damage: number, target: Fighter = this.bearer): number {
    const lost = target.wound(this.checked('hurt', damage));
    if (lost === 0) return 0;
    const { source } = this;
    if (source.side !== target.side) source.tally.dealt += lost;
    const battle = target.currentBattle;
    if (this.world.events.listening)
      battle?.tell({ type: 'statusHurt', ...this.news(target), damage: lost, health: target.health });
    if (!target.alive) battle?.recordDeath(target, this.title, source);
    return lost;
  }

  /** Gives health back, which counts as damage that its source prevented. Gives the health really gained. */
  protected heal(most: number, target: Fighter = this.bearer): number {
    const amount = target.heal(this.checked('heal', most));
    if (amount === 0) return 0;
    if (this.source.side === target.side) this.source.tally.prevented += amount;
    if (this.world.events.listening)
      target.currentBattle?.tell({
        type: 'statusHealed',
        ...this.news(target),
        amount,
        health: target.health,
      });
    return amount;
  }

  /** In `onTurn`, its bearer loses this turn. Elsewhere it loses the next. */
  protected skipTurn(): void {
    this.costsTurn = true;
  }

  /** Ends it before its time. */
  protected end(): void {
    this.bearer.dropStatus(this, 'over');
  }

  /** A mod's slip, such as a missing parameter, would otherwise spread through the battle as NaN. */
  private checked(method: string, amount: number): number {
    if (Number.isFinite(amount) && amount >= 0) return amount;
    throw invalidArgument(
      `In ${this.constructor.name}, ${method} takes a number of 0 or more, not ${quote(amount)}.`,
    );
  }
}

/** What one of a status's hooks gave, which must be a number. */
export function answerOf(status: Status, hook: string, answer: number): number {
  if (Number.isFinite(answer)) return answer;
  throw invalidArgument(`In ${status.constructor.name}, ${hook} must give a number, not ${quote(answer)}.`);
}
