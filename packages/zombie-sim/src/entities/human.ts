import type { ItemKind } from '../events';
import type { ZombieParams } from '../params';
import type { Crowd } from '../storage/crowd';
import { createWorld, type World, type WorldSetup } from '../world';
import { Agent } from './agent';
import { crowdOfOne, emptyCrowd, type AgentSetup } from './agent-setup';
import type { Zombie } from './zombie';

/** No agent of an outbreak has this id. */
const NOBODY = 0;

/**
 * A cursor over the humans: how one walks, ages, meets others and is turned. To try another rule, extend it in a mod:
 * a stock run that nobody listens to plays the copy of these rules in kernel/rules.ts.
 */
export class Human<Own = unknown> extends Agent<Own> {
  /** `zombieCrowd` is where the bitten go. */
  constructor(
    crowd: Crowd,
    private readonly zombieCrowd: Crowd,
    world: World<Own>,
  ) {
    super(crowd, world);
  }

  /** One human by hand, outside any outbreak. */
  static create(setup: AgentSetup, world: WorldSetup): Human {
    return new this(crowdOfOne(setup, world.params), emptyCrowd(), createWorld(world));
  }

  get age(): number {
    return this.crowd.age[this.slot]!;
  }

  /** A bitten human is still a human until the timestep is settled. */
  get bitten(): boolean {
    return this.crowd.doomed[this.slot] === 1;
  }

  /** Walks, pays for the steps and grows one older. The frail die here, and meet nobody. */
  move(): void {
    const { humanRange, stepCost, lifespan } = this.world.params;
    this.lose(this.walk(humanRange) * stepCost);
    this.crowd.age[this.slot]!++;
    if (!this.alive) this.die(this.causeOfDeath('exhaustion'));
    else if (this.age > lifespan) this.die('age');
  }

  /** One robs the other, or they help each other. */
  meet(other: Human<Own>): void {
    const { rng, params } = this.world;
    if (!rng.chance(params.selfishChance)) this.help(other);
    else if (rng.chance(0.5)) this.rob(other);
    else other.rob(this);
  }

  /** Is bitten, or lands a fatal blow. */
  face(zombie: Zombie<Own>): void {
    const { rng, params } = this.world;
    if (rng.chance(params.biteChance)) zombie.bite(this);
    else this.attack(zombie);
  }

  help(other: Human<Own>): void {
    const amount = this.world.params.help;
    this.gain(amount);
    other.gain(amount);
    if (this.world.events.listening)
      this.report({ type: 'helped', first: this.id, second: other.id, amount });
  }

  rob(victim: Human<Own>): void {
    const amount = this.world.params.theft;
    this.gain(amount);
    victim.lose(amount);
    if (this.world.events.listening)
      this.report({ type: 'robbed', thief: this.id, victim: victim.id, amount });
  }

  attack(zombie: Zombie<Own>): void {
    zombie.takeFatalBlow();
    if (this.world.events.listening) this.report({ type: 'struck', human: this.id, zombie: zombie.id });
  }

  /** Takes a bite, and keeps who bit, since a mod's `takeBite` may put off the turning. */
  sufferBiteOf(zombie: number): void {
    const wasBitten = this.bitten;
    this.takeBite(zombie);
    const { biter } = this.crowd;
    const hasTaken = this.bitten && !wasBitten;
    if (hasTaken || biter[this.slot] === NOBODY) biter[this.slot] = zombie;
  }

  /** A bite that takes: the human turns when the timestep is settled. `zombie` is the biter's id, by default the first's. */
  takeBite(zombie?: number): void {
    if (zombie !== undefined && !this.bitten) this.crowd.biter[this.slot] = zombie;
    this.crowd.doomed[this.slot] = 1;
  }

  use(item: ItemKind): void {
    const { params } = this.world;
    const amount = gainOf(item, params);
    this.gain(amount);
    if (this.world.events.listening)
      this.report({ type: 'supplied', human: this.id, item, amount, consumed: params.consumeItems });
  }

  settle(): void {
    // Theft is the only loss that contacts bring a human.
    if (!this.alive) this.die(this.causeOfDeath('theft'));
    else if (this.bitten) this.turn();
  }

  private turn(): void {
    if (this.world.events.listening) {
      const biter = this.crowd.biter[this.slot]!;
      this.report({
        type: 'turned',
        human: this.id,
        zombie: biter === NOBODY ? null : biter,
        health: this.health,
      });
    }
    this.world.causes.turned++;
    this.zombieCrowd.adopt(this.crowd, this.slot);
    this.leave();
  }

  private die(cause: string): void {
    if (this.world.events.listening) this.report({ type: 'humanDied', human: this.id, cause, age: this.age });
    const { causes, ownCauses } = this.world;
    if (cause === 'exhaustion') causes.diedOfExhaustion++;
    else if (cause === 'age') causes.diedOfAge++;
    else if (cause === 'theft') causes.diedOfTheft++;
    else ownCauses!.count(cause, 'humans');
    this.leave();
  }
}

function gainOf(item: ItemKind, params: ZombieParams): number {
  if (item === 'food') return params.foodGain;
  return item === 'water' ? params.waterGain : params.medkitGain;
}
