import type { EventOfType } from '@sims/core/internal';
import type { Blow, RpgEvent, Who } from '../events';

type Heard<Type extends RpgEvent['type']> = EventOfType<RpgEvent<string>, Type>;

/** When it happened: the round, and a count that puts all notes in order. */
export interface Timed {
  readonly round: number;
  readonly at: number;
}

/** An attack, a spell or a status that did damage. */
export interface Feat extends Timed {
  readonly actor: Who;
  /** The name of the spell or the status, if it was one. */
  readonly spell: string | undefined;
  readonly isRanged: boolean;
  readonly isCritical: boolean;
  readonly blows: readonly Blow[];
  /** The health that it really took. */
  readonly harm: number;
  /** After it: how many monsters stand, and the share of their health that they have left. */
  readonly standing: number;
  readonly shareLeft: number;
}

/** A blow that would have killed, but for a ward. */
export interface Rescue extends Timed {
  readonly attacker: Who;
  readonly saved: Who;
  readonly casterId: number;
  readonly spell: string;
}

/** What is worth remembering of one battle, gathered from its events alone. */
export class BattleNotes {
  readonly feats: Feat[] = [];
  readonly rescues: Rescue[] = [];
  readonly deaths: (Heard<'died'> & Timed)[] = [];
  /** The least health of each adventurer who was hurt. */
  readonly lows = new Map<number, number>();
  private readonly monsterHealth: Map<number, number>;
  private readonly fullHealth: number;
  private count = 0;

  constructor(
    monsters: Heard<'battleStarted'>['monsters'],
    public round = 0,
  ) {
    this.monsterHealth = new Map(monsters.map(({ id, health }) => [id, health]));
    this.fullHealth = monsters.reduce((sum, { abilities }) => sum + abilities.health, 0);
  }

  hear(event: RpgEvent<string>): void {
    const when = { round: this.round, at: this.count++ };
    if (event.type === 'roundStarted') this.round = event.round;
    else if (event.type === 'exhausted') this.noteHealth(event);
    else if (event.type === 'statusHealed') this.noteHealth({ ...event, damage: 0 });
    else if (event.type === 'statusHurt')
      this.noteBlows([{ ...event, prevented: [] }], {
        ...when,
        actor: event.source,
        spell: event.status,
        isRanged: true,
        isCritical: false,
      });
    else if (event.type === 'died' && event.side === 'party') this.deaths.push({ ...event, ...when });
    else if (event.type === 'spellCast' && event.blows)
      this.noteBlows(event.blows, {
        ...when,
        actor: event.actor,
        spell: event.spell,
        isRanged: true,
        isCritical: false,
      });
    else if (event.type === 'attacked')
      this.noteBlows([event], {
        ...when,
        actor: event.actor,
        spell: undefined,
        isRanged: event.range === 'ranged',
        isCritical: event.outcome === 'critical',
      });
  }

  private noteBlows(
    blows: readonly Blow[],
    deed: Omit<Feat, 'blows' | 'harm' | 'standing' | 'shareLeft'>,
  ): void {
    let harm = 0;
    for (const blow of blows) {
      harm += Math.min(blow.damage, this.monsterHealth.get(blow.target.id) ?? 0);
      this.noteHealth(blow);
      // A veil's amount is before armour, so it does not show that the blow would have killed.
      const isSoaked = blow.health > 0 && (blow as { outcome?: string }).outcome !== 'veiled';
      const ward = blow.prevented.find(({ source, amount }) => source !== 'armour' && amount >= blow.health);
      if (ward && isSoaked && !this.monsterHealth.has(blow.target.id))
        this.rescues.push({
          ...deed,
          attacker: deed.actor,
          saved: blow.target,
          casterId: ward.by,
          spell: ward.source,
        });
    }
    const left = [...this.monsterHealth.values()].filter((health) => health > 0);
    const shareLeft = left.reduce((sum, health) => sum + health, 0) / this.fullHealth;
    if (harm > 0 && !this.monsterHealth.has(deed.actor.id))
      this.feats.push({ ...deed, blows, harm, standing: left.length, shareLeft });
  }

  private noteHealth({ target: { id }, damage, health }: Omit<Blow, 'prevented'>): void {
    if (this.monsterHealth.has(id)) this.monsterHealth.set(id, health);
    else if (damage > 0) this.lows.set(id, Math.min(health, this.lows.get(id) ?? Infinity));
  }
}
