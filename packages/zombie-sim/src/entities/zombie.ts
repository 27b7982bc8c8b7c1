import { createWorld, type WorldSetup } from '../world';
import { Agent } from './agent';
import { crowdOfOne, type AgentSetup } from './agent-setup';
import type { Human } from './human';

/** A cursor over the zombies: how one walks, bites and dies. kernel/rules.ts has a copy of these rules too. */
export class Zombie<Own = unknown> extends Agent<Own> {
  /** One zombie by hand, outside any outbreak. */
  static create(setup: AgentSetup, world: WorldSetup): Zombie {
    return new this(crowdOfOne(setup, world.params), createWorld(world));
  }

  /** A zombie that took a fatal blow still bites until the timestep is settled. */
  get struck(): boolean {
    return this.crowd.doomed[this.slot] === 1;
  }

  /** Zombies walk free, and do not age. */
  move(): void {
    this.walk(this.world.params.zombieRange);
  }

  bite(human: Human<Own>): void {
    const { rng, params, events } = this.world;
    const isResisted = params.immunity > 0 && rng.chance(params.immunity);
    if (events.listening)
      this.report({ type: isResisted ? 'resisted' : 'bitten', zombie: this.id, human: human.id });
    if (!isResisted) human.sufferBiteOf(this.id);
  }

  /** Two zombies bite each other. */
  meet(other: Zombie<Own>): void {
    const amount = this.world.params.zombieBite;
    this.lose(amount);
    other.lose(amount);
    if (this.world.events.listening)
      this.report({ type: 'brawled', first: this.id, second: other.id, amount });
  }

  takeFatalBlow(): void {
    this.crowd.doomed[this.slot] = 1;
  }

  settle(): void {
    if (this.struck) this.die('slain');
    else if (!this.alive) this.die(this.causeOfDeath('bites'));
  }

  private die(cause: string): void {
    if (this.world.events.listening) this.report({ type: 'zombieDied', zombie: this.id, cause });
    const { causes, ownCauses } = this.world;
    if (cause === 'slain') causes.slain++;
    else if (cause === 'bites') causes.diedOfBites++;
    else ownCauses!.count(cause, 'zombies');
    this.leave();
  }
}
