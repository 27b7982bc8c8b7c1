import {
  NEXT,
  REDRAW,
  requireNext,
  SimsError,
  type Action,
  type EventSink,
  type Rng,
  type Rules,
} from '@sims/core';
import { redrawEach } from '@sims/core/internal';
import type { Adventurer } from './entities/adventurer';
import { Battle } from './entities/battle';
import type { Party } from './entities/party';
import { Treasure } from './entities/treasure';
import type { RpgEvent } from './events';
import { kindsOf, type RpgKinds } from './kinds';
import type { RpgMetrics, TypeMetric } from './metrics';
import type { RpgParams } from './params';
import { drawEncounter, drawParty } from './set-up';
import type { BattleRecord, RpgView } from './view';
import { titleOf } from './words/names';
import type { World } from './world';

/** The hours of one adventure. A step is a quiet hour, or a round of a battle. */
export class Adventure implements Rules<RpgView, RpgMetrics> {
  readonly party: Party;
  private readonly world: World;
  /** Picks the words for the landscape. It is drawn once, so that new words change no adventure. */
  private readonly scenery: number;
  private readonly kindsMet = new Set<string>();
  private readonly records: BattleRecord[] = [];
  private fight: { readonly battle: Battle; readonly foes: string } | undefined;
  private hour = 0;
  private nextId: number;
  private coinsLost = 0;
  /** In the battles that have ended. */
  private monstersSlain = 0;

  /** `kinds` are the stock classes unless given. */
  constructor(
    params: RpgParams<string, string>,
    rng: Rng,
    events: EventSink<RpgEvent<string>>,
    private readonly kinds: RpgKinds = kindsOf({ id: 'rpg' }),
  ) {
    this.world = { params, rng, events, hiders: kinds.mayHide ? new Set() : undefined };
    this.party = drawParty(kinds, this.world);
    this.scenery = rng.below(1_000_000);
    this.nextId = this.party.members.length + 1;
  }

  get done(): boolean {
    return this.party.wiped || (this.hour === this.world.params.hours && !this.fight);
  }

  private get outcome(): RpgView['outcome'] {
    if (this.party.wiped) return 'wiped';
    return this.done ? 'survived' : 'playing';
  }

  protected get battle(): Battle | undefined {
    return this.fight?.battle;
  }

  actions(): Action[] {
    return [NEXT];
  }

  apply(action: Action): void {
    requireNext(action);
    if (!this.battle) this.beginHour();
    this.battle?.playRound();
    this.settle();
  }

  view(): RpgView {
    const { battle } = this;
    return {
      outcome: this.outcome,
      hour: this.hour,
      hours: this.world.params.hours,
      party: this.party.members.map((member) => member.view()),
      battle: battle
        ? {
            round: battle.round,
            monsters: battle.monsters.map((monster) => monster.view()),
            coins: sum(battle.monsters, ({ coins }) => coins),
          }
        : null,
      battles: [...this.records],
    };
  }

  metrics(): RpgMetrics {
    const { party, records, battle } = this;
    return {
      survivors: party.living.length,
      anyDeath: party.living.length < party.members.length,
      wiped: party.wiped,
      hoursPlayed: this.hour,
      battles: records.length + (battle ? 1 : 0),
      rounds: sum(records, ({ rounds }) => rounds) + (battle?.round ?? 0),
      monstersSlain: this.monstersSlain + countSlain(battle?.monsters ?? []),
      potions: records.filter(({ potion }) => potion !== null).length,
      coinsFound: sum(records, ({ coins }) => coins),
      coinsHeld: party.coins,
      coinsLost: this.coinsLost,
      ...metricsByType(Object.keys(this.kinds.adventurers.classes), party.members),
    };
  }

  /** The stock classes hide nothing, but a mod's may. */
  [REDRAW](rng: Rng): void {
    const [hider] = this.world.hiders ?? [];
    if (hider !== undefined)
      throw new SimsError(
        'INVALID_MODEL',
        `${hider} draws dice as it is made, so search could see what the view hides. Give it a [REDRAW] method that draws the hidden things afresh, or put hidesNothing: true in the mod if the view shows them all.`,
      );
    const fighters = [...this.party.members, ...(this.battle?.monsters ?? [])];
    redrawEach(fighters, rng);
    for (const { spells, statuses } of fighters) redrawEach([...spells, ...statuses], rng);
  }

  protected beginHour(): void {
    const { params, rng, events } = this.world;
    this.hour++;
    const { hour, scenery } = this;
    if (!rng.chance(params.encounterChance / 100)) return events.emit({ type: 'hourPassed', hour, scenery });

    const { monsters, kinds, foes } = drawEncounter(
      this.nextId,
      this.party.living.length,
      this.kinds,
      this.world,
    );
    this.nextId += monsters.length;
    this.fight = { battle: new Battle(hour, this.party.living, monsters, this.world), foes };
    if (events.listening)
      events.emit({
        type: 'battleStarted',
        hour,
        scenery,
        foes,
        monsters: monsters.map((monster) => monster.view()),
      });
    for (const kind of kinds.filter((name) => !this.kindsMet.has(name))) {
      this.kindsMet.add(kind);
      events.emit({
        type: 'monsterMet',
        kind: titleOf(kind),
        description: params.bestiary[kind]!.description,
      });
    }
  }

  /** Ends the battle, and then the adventure, if they are over. */
  protected settle(): void {
    if (this.fight?.battle.over) this.endBattle(this.fight.battle, this.fight.foes);
    if (this.done && !this.party.wiped)
      this.world.events.emit({ type: 'adventureEnded', survivors: this.party.living.map(({ who }) => who) });
  }

  private endBattle({ hour, round: rounds, won, adventurers, monsters }: Battle, foes: string): void {
    const { party, world } = this;
    const treasure = won ? new Treasure(monsters, party.living, world) : undefined;
    this.fight = undefined;
    this.monstersSlain += countSlain(monsters);
    this.records.push(
      Object.freeze({
        hour,
        foes,
        rounds,
        won,
        coins: treasure?.coins ?? 0,
        potion: treasure?.potion?.name ?? null,
        closestCall: party.closestCall,
      }),
    );
    if (treasure) {
      world.events.emit({
        type: 'battleWon',
        rounds,
        fallen: adventurers.filter(({ alive }) => !alive).map(({ who }) => who),
      });
      party.share(treasure);
      party.rest();
    } else {
      this.coinsLost = party.abandonPurses();
      world.events.emit({ type: 'partyWiped', coinsLost: this.coinsLost });
    }
  }
}

function countSlain(monsters: Battle['monsters']): number {
  return monsters.filter(({ alive }) => !alive).length;
}

function metricsByType(types: readonly string[], members: readonly Adventurer[]): Record<TypeMetric, number> {
  const totals = {} as Record<TypeMetric | TypeMetric<string>, number>;
  for (const type of types) {
    const ofType = members.filter((member) => member.type === type);
    totals[`${type}SetOut`] = ofType.length;
    totals[`${type}Died`] = ofType.filter(({ alive }) => !alive).length;
    totals[`${type}Dealt`] = sum(ofType, ({ tally }) => tally.dealt);
    totals[`${type}Taken`] = sum(ofType, ({ tally }) => tally.taken);
    totals[`${type}Prevented`] = sum(ofType, ({ tally }) => tally.prevented);
  }
  return totals;
}

function sum<Item>(items: readonly Item[], valueOf: (item: Item) => number): number {
  return items.reduce((total, item) => total + valueOf(item), 0);
}
