import type { Passage, Teller } from '@sims/core';
import { countOf, formatNumber, listOf } from '@sims/core/internal';
import type { RpgEvent } from '../events';
import type { AdventurerView, RpgView } from '../view';
import { BattleNotes, type Feat, type Timed } from './battle-notes';
import { phraseOf } from './scenery';
import { StatusNotes } from './status-notes';

/** A survivor's wounds are told if they left less than this share of its health. */
const NEAR_DEATH = 0.3;

type Sentence = Timed & { readonly text: string };
type Frame = (deed: string, round: number) => string;

const TURNS: readonly Frame[] = [
  (deed, round) => `The fight turns in round ${round}, when ${deed}.`,
  (deed, round) => `In round ${round}, ${deed}.`,
  (deed, round) => `The tide turns in round ${round}: ${deed}.`,
  (deed, round) => `The balance tips in round ${round}, as ${deed}.`,
];
const BLOWS: readonly Frame[] = [
  (deed, round) => `The party's heaviest blow comes in round ${round}: ${deed}.`,
  (deed, round) => `In round ${round}, ${deed}.`,
];
const OPENINGS: readonly Frame[] = [
  (deed) => `In the very first round, ${deed}.`,
  (deed) => `It starts well: ${deed}.`,
  (deed) => `Before a round is out, ${deed}.`,
];
const DEATHS = ['is killed by', 'falls to', 'is lost to'];
const KILLS = ['kills', 'fells', 'brings down', 'finishes'];

/** The adventure in brief: a paragraph for each battle, once it is over, and each potion. */
export class Highlights implements Teller<RpgEvent<string>> {
  private readonly party: Map<number, AdventurerView>;
  private notes: BattleNotes;
  private statuses: StatusNotes;
  private opening = '';
  private scenery = 0;
  private battles = 0;

  constructor(
    { party, battle, hour }: RpgView,
    private readonly describe: (event: RpgEvent<string>) => string,
  ) {
    this.party = new Map(party.map((member) => [member.id, member]));
    this.notes = new BattleNotes(battle?.monsters ?? [], battle?.round);
    this.statuses = new StatusNotes(party, battle?.monsters ?? []);
    if (battle) this.opening = `The battle of hour ${hour} goes on.`;
  }

  hear(event: RpgEvent<string>): Passage[] {
    this.notes.hear(event);
    this.statuses.hear(event);
    switch (event.type) {
      case 'battleStarted':
        this.notes = new BattleNotes(event.monsters);
        this.statuses = new StatusNotes([...this.party.values()], event.monsters);
        this.opening = this.describe(event);
        this.scenery = event.scenery;
        this.battles++;
        return [];
      // The spoils follow every victory, before any purse of the fallen.
      case 'coinsDivided':
        return event.from ? [] : [this.paragraph(this.turningPoint(), this.victory(event.coins))];
      case 'partyWiped':
        return [
          this.paragraph(this.turningPoint('lost')),
          { text: this.describe(event), ink: 'bold', gap: true },
        ];
      case 'potionDrunk':
        return [{ text: this.describe(event), indent: 2, ink: 'green' }];
      case 'adventureEnded':
        return [{ text: this.describe(event), ink: 'bold', gap: true }];
      default:
        return [];
    }
  }

  private paragraph(turningPoint: Sentence[], ...ending: string[]): Passage {
    const { deaths } = this.notes;
    const moments = [...turningPoint, ...this.rescue(), ...this.deaths()];
    const middle = moments.sort((first, second) => first.at - second.at).map(({ text }) => text);
    const text = [this.opening, ...middle, ...this.statuses.sentences(), ...ending].join(' ');
    return { text, gap: true, ink: deaths.length > 0 ? 'red' : undefined };
  }

  /** The kill that leaves the monsters with half of their health or less. Failing that, the party's heaviest blow. */
  private turningPoint(outcome?: 'lost'): Sentence[] {
    const { feats } = this.notes;
    const turn = feats.find((feat) => feat.shareLeft <= 0.5 && feat.standing > 0 && slainBy(feat).length > 0);
    const feat = turn ?? feats.toSorted((first, second) => second.harm - first.harm)[0];
    if (!feat) return [];
    const deed = this.deedOf(feat);
    if (outcome) return [{ ...feat, text: `In round ${feat.round} ${deed}, and it is not enough.` }];
    const left = feat.standing === 1 ? 'only one' : feat.standing;
    const told = turn ? `${deed}, leaving ${left} standing` : deed;
    const laterFrames = turn ? TURNS : BLOWS;
    const frame = phraseOf(feat.round === 1 ? OPENINGS : laterFrames, this.scenery, this.battles);
    return [{ ...feat, text: frame(told, feat.round) }];
  }

  private deedOf(feat: Feat): string {
    const { actor, spell, blows, isCritical, isRanged } = feat;
    const attack = `${isCritical ? 'critical ' : ''}${isRanged ? 'shot' : 'blow'}`;
    const means = `${actor.name}'s ${spell ?? attack}`;
    const slain = slainBy(feat);
    const hurt = blows.filter(({ health, damage }) => health > 0 && damage > 0);
    const damage = formatNumber(hurt.reduce((sum, blow) => sum + blow.damage, 0));
    const kills = `${phraseOf(KILLS, this.scenery, this.battles)} ${slain.length > 2 ? `${slain.length} of them` : listOf(slain)}`;
    if (slain.length === 0)
      return `${means} deals ${damage} damage ${hurt.length === 1 ? `to ${hurt[0]!.target.name}` : `among ${hurt.length} of them`}`;
    return `${means} ${kills}${hurt.length > 0 ? ` and wounds ${hurt.length} more` : ''}`;
  }

  /** The first, of somebody who then lived through the battle. */
  private rescue(): Sentence[] {
    const rescue = this.notes.rescues.find(({ saved }) => !this.hasDied(saved.id));
    if (!rescue) return [];
    const { attacker, saved, casterId, spell } = rescue;
    const ward =
      casterId === saved.id
        ? `a ${spell} spell`
        : `${this.party.get(casterId)?.name ?? 'somebody'}'s ${spell}`;
    return [{ ...rescue, text: `Only ${ward} keeps ${attacker.name} from killing ${saved.name}.` }];
  }

  private deaths(): Sentence[] {
    return this.notes.deaths.map((death, index, all) => {
      const { fighter, cause, round } = death;
      const who = `${fighter.name} the ${this.party.get(fighter.id)!.kind}`;
      const before = all[index - 1];
      const when = before?.round === round ? 'in the same round' : `in round ${round}`;
      const text = `${who} ${DEATHS[index % DEATHS.length]!} ${cause} ${when}.`;
      return { ...death, text };
    });
  }

  private victory(coins: number): string {
    const spoils = coins > 0 ? countOf(coins, 'coin') : 'not a coin';
    return `Won in ${countOf(this.notes.round, 'round')}${this.costOfVictory()}: ${spoils}.`;
  }

  private costOfVictory(): string {
    const { lows, deaths } = this.notes;
    const [lowest] = [...lows]
      .filter(([id]) => !this.hasDied(id))
      .sort(([, first], [, second]) => first - second);
    if (!lowest) return deaths.length === 0 && this.battles > 0 ? ', without a scratch' : '';
    const [id, health] = lowest;
    const { name, abilities } = this.party.get(id)!;
    return health < NEAR_DEATH * abilities.health
      ? `, with ${name} down to ${formatNumber(health)} health`
      : '';
  }

  private hasDied(id: number): boolean {
    return this.notes.deaths.some(({ fighter }) => fighter.id === id);
  }
}

function slainBy({ blows }: Feat): string[] {
  return blows.filter(({ health }) => health === 0).map(({ target }) => target.name);
}
