import type { Fighter } from './fighter';
import { answerOf, type Status } from './status';

/** A weapon's chance to hit, once the statuses of both fighters have had their say. */
export class Aim {
  /** In percent. */
  chance: number;
  /** The chance without any status. */
  private readonly bare: number;
  /** Before it is kept from being none or all. */
  private skill: number;
  /** The statuses that changed it, in order, each with the chance before it did. */
  private readonly changes: { readonly status: Status; readonly before: number }[] = [];

  constructor(
    skill: number,
    private readonly attacker: Fighter,
    target: Fighter,
  ) {
    this.skill = skill;
    this.bare = attacker.chanceWith(skill);
    this.chance = this.bare;
    for (const status of attacker.statuses)
      this.change(status, answerOf(status, 'chanceToHit', status.chanceToHit(this.skill, target)));
    for (const status of target.statuses)
      this.change(status, answerOf(status, 'chanceToBeHit', status.chanceToBeHit(this.skill, attacker)));
  }

  /** The status that made this roll a hit or a miss, if it would have been the other without any. */
  deciderOf(roll: number): Status | undefined {
    if (this.changes.length === 0) return undefined;
    const hitsAt = (chance: number): boolean => roll <= chance;
    const isHit = hitsAt(this.chance);
    if (hitsAt(this.bare) === isHit) return undefined;
    return this.changes.findLast(({ before }) => hitsAt(before) !== isHit)?.status;
  }

  private change(status: Status, skill: number): void {
    if (skill === this.skill) return;
    this.changes.push({ status, before: this.chance });
    this.skill = skill;
    this.chance = this.attacker.chanceWith(skill);
  }
}
