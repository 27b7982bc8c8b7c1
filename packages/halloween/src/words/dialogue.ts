import { Dialogue, type Action, type DialogueOptions, type Hint, type Say } from '@sims/core';
import { countOf, unknownCommand } from '@sims/core/internal';
import { DIRECTIONS } from '../address';
import { LONGEST_REST } from '../game';
import type { AnyHalloweenSimulation, HalloweenSimulation } from '../simulation';
import { survivableRest, throwsUntilClear, type Halt } from '../macros';
import { Adviser } from './adviser';
import { addressText } from './describe';
import { helpText } from './help';
import { Narrator } from './narrator';
import { misread, parseAddress } from './parse-action';
import { parseOrder, type Order } from './parse-order';
import { homeText, inventoryText, killsText, statusText, textMap } from './screens';
import { parText } from './summary';

const COMMANDS = [
  ...DIRECTIONS,
  'go',
  'attack',
  'throw',
  'rest',
  'heal',
  'again',
  'look',
  'map',
  'inventory',
  'par',
  'undo',
];

const HALTS: Readonly<Record<Exclude<Halt, 'fatal'>, string>> = {
  done: 'The game is over.',
  clear: 'There is no monster here.',
  empty: 'That slot is empty.',
  harmless: 'That candy harms nobody who is left here.',
};

/** The Halloween game in words. */
export class HalloweenDialogue extends Dialogue<HalloweenSimulation> {
  private readonly adviser = new Adviser(this.game);
  private readonly narrator: Narrator;
  private readonly attended: boolean;
  /** In a game that was loaded, it is at first the last move. */
  private lastOrder = this.lastCommand();
  /** The turns of a fatal rest, while the player is being asked. */
  private doubtedRest: number | undefined;

  constructor(game: AnyHalloweenSimulation, say: Say, { attended = false }: DialogueOptions = {}) {
    // A mod's own events only pass through, to its `describe`.
    super(game as HalloweenSimulation, say);
    this.narrator = new Narrator(this.game, say);
    this.attended = attended;
    game.onChange(() => {
      this.doubtedRest = undefined;
    });
  }

  get prompt(): string {
    if (this.doubtedRest !== undefined) return 'Rest all the same (yes or no)? ';
    const view = this.game.view();
    return `${statusText(view)}, home ${addressText(view.player.home)}> `;
  }

  begin(): void {
    this.narrator.introduce();
    this.startFollowing();
  }

  protected override follow(): void {
    this.narrator.follow();
  }

  protected help(): string[] {
    return helpText(this.game);
  }

  protected hint(): Hint {
    return this.adviser.hint();
  }

  protected obey(line: string): void {
    const [word = '', ...words] = line.toLowerCase().split(/\s+/);
    const is = (command: string): boolean => word === command || word === command[0];
    const doubted = this.doubtedRest;
    this.doubtedRest = undefined;
    if (doubted !== undefined && is('yes')) return this.game.step(`rest ${doubted}`);
    if (doubted !== undefined && is('no')) return;

    const view = this.game.view();
    const order = parseOrder(line, view);
    if (order) this.carryOut(order, line);
    else if (word === 'again') this.repeat(words);
    else if (is('look')) this.tell(homeText(view, parseAddress(words.join(' '), view)));
    else if (is('map')) this.tell([...textMap(view, parseAddress(words.join(' '), view)), statusText(view)]);
    else if (is('inventory')) this.tell(inventoryText(view));
    else if (is('par')) this.tell([parText(this.game) ?? 'This game has no par.']);
    else if (is('undo')) this.undo(words);
    else throw unknownCommand(word, COMMANDS);
  }

  private carryOut(order: Order, line: string): void {
    const at = this.game.history.length;
    if (order.type === 'action') this.game.step(order.action);
    else if (order.type === 'rest') this.rest(order.turns);
    else if (order.type === 'trip') this.travel(order.actions);
    else this.throwFrom(order.slot, order.most);
    this.lastOrder = line;
    const count = this.game.history.length - at;
    const isSeries = order.type === 'trip' || order.type === 'throws';
    if (isSeries && count > 0) this.game.markMove({ at, count, command: line });
  }

  private repeat(words: readonly string[]): void {
    const line = this.lastOrder;
    if (words.length > 0) throw misread('Just again. For several throws, try attack 1 x5.');
    const order = line === undefined ? undefined : parseOrder(line, this.game.view());
    if (line === undefined || !order) throw misread('There is nothing to do again yet.');
    const slot = order.type === 'action' && /^attack (\d+)$/.exec(order.action)?.[1];
    if (slot) return this.throwFrom(Number(slot), 1);
    if (order.type !== 'rest') return this.carryOut(order, line);
    const turns = survivableRest(this.game, order.turns);
    if (turns > 0) this.game.step(`rest ${turns}`);
    if (turns < order.turns) this.tell([this.haltText('fatal')], 'refusal');
  }

  private rest(turns: number): void {
    const isAsked = this.attended && turns >= 1 && turns <= LONGEST_REST;
    const survived = isAsked ? survivableRest(this.game, turns) : turns;
    if (survived === turns) return this.game.step(`rest ${turns}`);
    this.tell([`Resting here ${killsText(this.game.view())} in ${countOf(survived + 1, 'turn')}.`], 'bad');
    this.doubtedRest = turns;
  }

  private travel(actions: readonly Action[]): void {
    const { game } = this;
    this.narrator.asOne(() => {
      for (const action of actions) if (!game.done) game.step(action);
    });
  }

  private throwFrom(slot: number, most: number): void {
    // The rules say best what is wrong with a slot that holds nothing.
    if (!this.game.view().player.slots[slot - 1]) return this.game.step(`attack ${slot}`);
    const throws = throwsUntilClear(this.game, slot, most);
    let next = throws.next();
    if (next.done) throw misread(this.haltText(next.value));
    const halt = this.narrator.asOne(() => {
      for (; !next.done; next = throws.next()) this.game.step(next.value);
      return next.value;
    });
    if (halt !== 'done' && halt !== 'clear') this.tell([this.haltText(halt)], 'refusal');
  }

  private haltText(halt: Halt): string {
    return halt === 'fatal'
      ? `You hold back: the next turn here ${killsText(this.game.view())}.`
      : HALTS[halt];
  }

  private undo(words: readonly string[]): void {
    if (words.length > 0) throw misread('One command at a time: just undo.');
    const line = this.lastCommand();
    this.narrator.asOne(() => this.undoMove());
    this.tell([`You take back "${line!}".`]);
    this.narrator.tellHome();
  }

  private lastCommand(): string | undefined {
    return this.game.lastMove?.command ?? this.game.history.at(-1);
  }
}
