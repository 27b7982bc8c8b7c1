import type { Blow } from '../events';
import type { Fighter } from './fighter';
import { answerOf, type Status } from './status';

/** One blow on its way to its target. It keeps account of who added to it, and who kept some of it off. */
export class Damage {
  private readonly prevented: Blow['prevented'][number][] = [];
  private readonly gains: { readonly status: Status; readonly amount: number }[] = [];

  constructor(
    private amount: number,
    private readonly attacker: Fighter,
    private readonly target: Fighter,
  ) {}

  /** Armour turns weapons but not spells. It comes after the attacker's statuses, and before the target's. */
  deal(by: 'weapon' | 'spell', aid: Status | undefined): Blow {
    const { attacker, target } = this;
    if (aid) this.gains.push({ status: aid, amount: this.amount });
    if (this.amount > 0) {
      for (const status of attacker.statuses)
        this.change(status, answerOf(status, 'blowGiven', status.blowGiven(this.amount, target)));
      if (by === 'weapon') this.prevent(this.amount - target.pastArmor(this.amount), target, 'armour', false);
      for (const status of target.statuses)
        this.change(status, answerOf(status, 'blowTaken', status.blowTaken(this.amount, attacker)));
    }
    const added = this.credit(target.wound(this.amount));
    const blow = {
      target: target.who,
      damage: this.amount,
      prevented: this.prevented,
      health: target.health,
    };
    return added ? { ...blow, added } : blow;
  }

  private change(status: Status, answer: number): void {
    const gain = Math.max(0, answer) - this.amount;
    if (gain < 0) this.prevent(-gain, status.source, status.name, !status.bearer.statuses.includes(status));
    if (gain <= 0) return;
    this.gains.push({ status, amount: gain });
    this.amount += gain;
  }

  private prevent(amount: number, protector: Fighter, source: string, broke: boolean): void {
    if (amount <= 0) return;
    this.amount -= amount;
    if (protector.side === this.target.side) protector.tally.prevented += amount;
    this.prevented.push({ by: protector.id, amount, source, broke });
  }

  /** The attacker has the credit for what the blow would have taken unaided, and the statuses share the rest. */
  private credit(lost: number): Blow['added'] {
    const { attacker, target, gains } = this;
    const gained = gains.reduce((sum, { amount }) => sum + amount, 0);
    const unaided = Math.min(lost, Math.max(0, this.amount - gained));
    attacker.tally.dealt += unaided;
    if (unaided === lost) return undefined;

    let left = lost - unaided;
    return gains.flatMap(({ status: { source, name }, amount: most }) => {
      const amount = Math.min(left, most);
      left -= amount;
      const dealer = source.side === target.side ? attacker : source;
      dealer.tally.dealt += amount;
      return amount > 0 ? [{ by: source.id, amount, source: name }] : [];
    });
  }
}
