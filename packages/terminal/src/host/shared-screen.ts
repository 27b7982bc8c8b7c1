import type { Dialogue, Say, Simulation, Tone } from '@sims/core';
import { dialogueOf, seenBy, viewsDiffer } from '@sims/core/internal';
import type { LineReader } from '../read-lines';
import type { Watcher } from './watcher';

interface Person {
  readonly dialogue: Dialogue;
  /** What the dialogue has said, and the person has not yet been shown. */
  readonly unread: [line: string, tone: Tone][];
}

/**
 * One screen for several people. Each has a dialogue, whose words wait until it is their turn. Where the players
 * see different things, the screen is wiped between them.
 */
export class SharedScreen implements Watcher {
  private readonly people = new Map<string, Person>();
  /** The sentences of the events since a person was last shown anything. Events are public. */
  private news: string[] = [];
  /** Who was last shown anything. */
  private reader: string;
  /** Whether the others have been asked to look away from that. */
  private isPrivate = false;

  constructor(
    private readonly run: Simulation,
    players: readonly string[],
    private readonly input: LineReader,
    private readonly say: Say,
  ) {
    this.reader = players[0]!;
    run.onAny((event) => this.news.push(run.model.describe(event)));
    for (const player of players) {
      const unread: Person['unread'] = [];
      const keep: Say = (line, tone) => void unread.push([line, tone]);
      const dialogue = dialogueOf(seenBy(run, player, players), keep, { attended: input.isTerminal });
      dialogue.begin();
      this.people.set(player, { dialogue, unread });
    }
  }

  /** Gives the screen to the mover. Nothing, if the input ends first. */
  async handOver(): Promise<Dialogue | undefined> {
    const mover = this.run.mover!;
    const keepsIt = this.isPrivate && mover === this.reader;
    if (!keepsIt) {
      this.cover();
      if (this.hasSecrets && !(await this.waitFor(mover))) return undefined;
    }
    this.showTo(mover);
    return this.people.get(mover)!.dialogue;
  }

  finish(): void {
    if (this.isPrivate) this.cover();
    if (!this.hasSecrets) this.showTo(this.reader);
    else this.tellNews();
  }

  /** A script plays every side, and has none from itself. */
  private get hasSecrets(): boolean {
    return this.input.isTerminal && viewsDiffer(this.run);
  }

  /** What was typed in the open may be a secret now, such as a sealed bid. */
  private cover(): void {
    if (this.isPrivate || this.hasSecrets) this.input.wipe();
    this.isPrivate = false;
  }

  private async waitFor(player: string): Promise<boolean> {
    this.tellNews();
    const answer = await this.input.ask(`Pass the screen to ${player}, and press Enter. `);
    if (answer === undefined || /^\s*(q|quit|exit)\s*$/i.test(answer)) return false;
    this.input.wipe();
    this.isPrivate = true;
    return true;
  }

  private tellNews(): void {
    for (const line of this.news.splice(0)) this.say(line, 'plain');
  }

  private showTo(player: string): void {
    for (const [line, tone] of this.people.get(player)!.unread.splice(0)) this.say(line, tone);
    this.reader = player;
    this.news = [];
    if (this.isPrivate) return;
    // The others have read it too.
    for (const { unread } of this.people.values()) unread.length = 0;
  }
}
