import { Dialogue, NEXT, SimsError, type Action, type Hint, type Tone } from '@sims/core';
import { listOf, splitCommand, textTable, unknownCommand } from '@sims/core/internal';
import type { RpgEvent } from '../events';
import type { QuestSimulation } from '../simulation';
import { keyOf } from '../words/names';
import { partyTable } from '../words/summary';
import { parseCommand } from './parse-command';
import { sidesText, turnText } from './screens';
import { leaveToAuto, march } from './macros';
import { AUTO } from './turn';
import { fightersOf } from './view';

const HELP = [
  ...textTable(
    [
      ['next (n), march (m)', 'walk for an hour, or until there is a battle'],
      ['strike wolf 2', 'at close range; it is all that one can do there'],
      ['shoot wolf 2', 'from a distance'],
      ['close wolf 2', 'takes the turn, and stops its shots and spells'],
      ['wolf 2, wolf, 9', 'a name, a kind or an id alone is the usual attack'],
      ['cast fireball wolf 2', 'the caster picks the targets that you leave out'],
      ['auto (a)', 'let the adventurer choose'],
      ['auto round, auto battle', 'and all the others too'],
      ['look, party', 'both sides, with mana and wards (+); abilities'],
      ['hint, save FILE, quit', ''],
    ],
    'll',
  ),
  'An attack is listed with its chance to hit and its damage after armour.',
];
const COMMANDS = ['next', 'march', 'strike', 'shoot', 'close', 'cast', 'auto', 'look', 'party'];
const SHORT = new Map([
  ['n', 'next'],
  ['m', 'march'],
  ['a', 'auto'],
  ['l', 'look'],
]);

/** The quest in words. */
export class QuestDialogue extends Dialogue<QuestSimulation> {
  get prompt(): string {
    const view = this.game.view();
    if (!view.turn) return `Hour ${view.hour} of ${view.hours}: next or march? `;
    const { actor, attacks, spells } = view.turn;
    const verbs = [
      ...attacks.map(({ verb }) => verb),
      ...spells.flatMap(({ obstacle }) => (obstacle ? [] : 'cast')),
    ];
    return `${fightersOf(view).get(actor)!.name}: ${listOf([...new Set(verbs), AUTO], 'or')}? `;
  }

  begin(): void {
    const { game } = this;
    this.tell(game.model.show.introduction?.(game) ?? []);
    this.tellTurn();
    this.startFollowing();
  }

  protected override follow(): void {
    const { game } = this;
    game.onAny((event) => this.tell([game.model.describe(event)], toneOf(event)));
  }

  protected help(): string[] {
    return HELP;
  }

  protected hint(): Hint {
    return this.game.model.show.hint!(this.game);
  }

  protected obey(line: string): void {
    const { word, rest } = splitCommand(line);
    const view = this.game.view();
    const command = SHORT.get(word) ?? word;
    if (command === 'look') return this.tell(sidesText(view));
    if (command === 'party') {
      const living = view.party.filter(({ death }) => !death);
      return this.tell(partyTable(living, 'coins', ({ purse }) => String(purse)));
    }
    for (const action of this.actionsFor(line, command, rest.toLowerCase())) this.game.step(action);
    this.tellTurn();
  }

  private actionsFor(line: string, command: string, rest: string): Iterable<Action> {
    const { game } = this;
    const view = game.view();
    if (!view.turn) {
      if (command === 'march') return march(game);
      if (command === NEXT || command === AUTO) return [NEXT];
      if (!COMMANDS.includes(command)) throw unknownCommand(command, [NEXT, 'march', 'party']);
      throw new SimsError('ILLEGAL_ACTION', 'There is no battle. Type next or march.');
    }
    if (command === NEXT || command === 'march')
      throw new SimsError('ILLEGAL_ACTION', 'Nobody retreats. Type auto battle to leave it to them.');
    if (command === AUTO) {
      if (rest === '') return [AUTO];
      if (rest === 'round' || rest === 'battle') return leaveToAuto(game, rest);
      throw new SimsError('UNKNOWN_COMMAND', 'Type auto, auto round or auto battle.');
    }
    const action = parseCommand(line, view, view.turn);
    if (action !== undefined) return [action];
    throw unknownCommand(command, [...COMMANDS.slice(2), ...view.turn.spells.map(({ name }) => keyOf(name))]);
  }

  /** Only when the player is next to be asked: a policy, or a series of `auto`, reads as a story. */
  private tellTurn(): void {
    const view = this.game.view();
    if (view.turn) this.tell(['', ...turnText(view, view.turn)]);
  }
}

function toneOf(event: RpgEvent): Tone {
  if (event.type === 'died') return event.side === 'party' ? 'bad' : 'good';
  if (event.type === 'partyWiped') return 'bad';
  return event.type === 'battleWon' ? 'good' : 'plain';
}
