import { Finds, Meetings } from './contacts';
import type { Human } from './entities/human';
import type { Zombie } from './entities/zombie';
import type { ZombieKinds } from './kinds';
import type { Crowd } from './storage/crowd';
import type { Supplies } from './storage/supplies';
import type { World } from './world';

/** The few objects that stand for every agent of an outbreak in turn: two of each kind, since two meet. */
export class Cursors {
  readonly human: Human;
  readonly otherHuman: Human;
  readonly zombie: Zombie;
  readonly otherZombie: Zombie;
  readonly meetings: Meetings;
  readonly finds: Finds;

  constructor(kinds: ZombieKinds, humans: Crowd, zombies: Crowd, supplies: Supplies, world: World) {
    this.human = new kinds.Human(humans, zombies, world);
    this.zombie = new kinds.Zombie(zombies, world);
    this.otherHuman = new kinds.Human(humans, zombies, world);
    this.otherZombie = new kinds.Zombie(zombies, world);
    this.meetings = new Meetings(humans, this.human, this.otherHuman, this.zombie, this.otherZombie);
    this.finds = new Finds(this.human, supplies);
  }
}
