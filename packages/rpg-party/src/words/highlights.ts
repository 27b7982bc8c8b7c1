import type { Passage, Teller } from '@sims/core';
import { countOf, formatNumber, listOf } from '@sims/core/internal';
import type { RpgEvent } from '../events';
import type { AdventurerView, RpgView } from '../view';
import { BattleNotes, type Feat, type Timed } from './battle-notes';
import { phraseOf } from './scenery';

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
  private opening = '';
  private scenery = 0;
  private battles = 0;

  constructor(
    { party, battle, hour }: RpgView,
    private readonly describe: (event: RpgEvent<string>) => string,
  ) {
    this.party = new Map(party.map((member) => [member.id, member]));
    this.notes = new BattleNotes(battle?.monsters ?? [], battle?.round);
    if (battle) this.opening = `The battle of hour ${hour} goes on.`;
  }

  hear(event: RpgEvent<string>): Passage[] {
    this.notes.hear(event);
    switch (event.type) {
      case 'battleStarted':
        this.notes = new BattleNotes(event.monsters);
        [this.opening, this.scenery] = [this.describe(event), event.scenery];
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
    const text = [this.opening, ...middle, ...ending].join(' ');
    return { text, gap: true, ink: deaths.length > 0 ? 'red' : undefined };
  }

  /** The kill that leaves the monsters with half of their health or less. Failing that, the party's heaviest blow. */
  private turningPoint(outcome?: 'lost'): Sentence[] {
    const { feats } = this.notes;
    const turn = feats.find((feat) => feat.shareLeft <= 0.5 && feat.standing > 0 && slainBy(feat).length > 0);
    const feat = turn ?? feats.toSorted((first, second) => second.harm - first.harm)[0];
    if (!feat) return [];
    const deed = this.deedOf(feat);
    const told = turn
      ? `${deed}, leaving ${turn.standing === 1 ? 'only one' : turn.standing} standing`
      : deed;
    const frame = phraseOf(feat.round === 1 ? OPENINGS : turn ? TURNS : BLOWS, this.scenery, this.battles);
    const text = outcome ? `In round ${feat.round} ${deed}, and it is not enough.` : frame(told, feat.round);
    return [{ ...feat, text }];
  }

  private deedOf(feat: Feat): string {
    const { actor, spell, blows, isCritical, isRanged } = feat;
    const means = `${actor.name}'s ${spell ?? `${isCritical ? 'critical ' : ''}${isRanged ? 'shot' : 'blow'}`}`;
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
    const { round, lows, deaths } = this.notes;
    const [low] = [...lows]
      .filter(([id]) => !this.hasDied(id))
      .sort(([, first], [, second]) => first - second);
    const member = low && this.party.get(low[0])!;
    const cost =
      member && low[1] < NEAR_DEATH * member.abilities.health
        ? `, with ${member.name} down to ${formatNumber(low[1])} health`
        : lows.size + deaths.length === 0 && this.battles > 0
          ? ', without a scratch'
          : '';
    return `Won in ${countOf(round, 'round')}${cost}: ${coins > 0 ? countOf(coins, 'coin') : 'not a coin'}.`;
  }

  private hasDied(id: number): boolean {
    return this.notes.deaths.some(({ fighter }) => fighter.id === id);
  }
}

function slainBy({ blows }: Feat): string[] {
  return blows.filter(({ health }) => health === 0).map(({ target }) => target.name);
}
