import { Dialogue, SimsError, textTable, unknownCommand, type Hint, type Say, type Tone } from '@sims/core';
import { DIRECTIONS } from '../address';
import type { HalloweenEvent } from '../events';
import type { AnyHalloweenSimulation, HalloweenSimulation } from '../model';
import { homeAt } from '../view';
import { Adviser } from './adviser';
import { addressText } from './describe';
import { parseAction, parseAddress } from './parse-action';
import { dangerText, homeText, inventoryText, statusText, textMap } from './screens';
import { introduction } from './summary';

const HELP = [
  ...textTable(
    [
      ['north south east west', 'walk to the next home (or n s e w); the street is safe'],
      ['attack SLOT', 'throw at everyone in this home (or name the weapon)'],
      ['rest N', 'stay here for N turns, while the residents act'],
      ['look [ROW,COLUMN]', 'see who lives here, or in any other home'],
      ['map, inventory', 'see the neighbourhood, or your weapons'],
      ['hint, undo', 'get a winning move, or take one back'],
      ['save FILE, quit', ''],
    ],
    'll',
  ),
  'Nobody wins without resting. Take a home with few, weak monsters first. Once it',
  'is a haven, "rest 200" there builds up the health for a harder one. The more',
  'people live in a haven, the faster you heal.',
];

const COMMANDS = [...DIRECTIONS, 'attack', 'rest', 'look', 'map', 'inventory', 'undo'];
const TONES: Partial<Record<HalloweenEvent['type'], Tone>> = {
  monsterTurned: 'good',
  won: 'good',
  lost: 'bad',
};

/** The Halloween game in words. */
export class HalloweenDialogue extends Dialogue<HalloweenSimulation> {
  private readonly adviser = new Adviser(this.game);

  constructor(game: AnyHalloweenSimulation, say: Say) {
    // A mod's own events only pass through, to its `describe`.
    super(game as HalloweenSimulation, say);
  }

  get prompt(): string {
    const view = this.game.view();
    return `${statusText(view)}, home ${addressText(view.player.home)}> `;
  }

  begin(): void {
    const view = this.game.view();
    this.tell([...introduction(), '', ...textMap(view), '', ...inventoryText(view), '', ...homeText(view)]);
    this.warn();
    let last: HalloweenEvent | undefined;
    let tollBefore = homeAt(view).toll;
    this.game.onAny((event) => {
      this.tell([this.game.model.describe(event)], TONES[event.type]);
      last = event;
    });
    this.game.subscribe(() => {
      const { toll, hostiles } = homeAt(this.game.view());
      const wonHaven =
        last?.type === 'residentsActed' &&
        toll < tollBefore &&
        toll < 0 &&
        (tollBefore >= 0 || hostiles === 0);
      if (last?.type === 'moved') this.tell(homeText(this.game.view()));
      if (wonHaven) this.tell(homeText(this.game.view()).slice(0, 1), 'good');
      this.warn();
      [last, tollBefore] = [undefined, toll];
    });
  }

  protected help(): string[] {
    return HELP;
  }

  protected hint(): Hint {
    return this.adviser.hint();
  }

  protected obey(line: string): void {
    const view = this.game.view();
    const action = parseAction(line, view);
    if (action !== undefined) return this.game.step(action);

    const [word = '', ...words] = line.toLowerCase().split(/\s+/);
    const is = (command: string): boolean => word === command || word === command[0];
    if (is('look')) this.tell(homeText(view, parseAddress(words.join(' '), view)));
    else if (is('map')) this.tell([...textMap(view, parseAddress(words.join(' '), view)), statusText(view)]);
    else if (is('inventory')) this.tell(inventoryText(view));
    else if (is('undo')) this.undo(words);
    else throw unknownCommand(word, COMMANDS);
  }

  private undo(words: readonly string[]): void {
    if (words.length > 0) throw new SimsError('UNKNOWN_COMMAND', 'One action at a time: just undo.');
    const action = this.game.history.at(-1);
    if (action !== undefined) this.tell([`You take back "${action}".`]);
    this.game.undo();
  }

  private warn(): void {
    const danger = dangerText(this.game.view());
    if (danger) this.tell([danger], 'bad');
  }
}
