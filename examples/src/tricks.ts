// A card game with hidden hands. One player leads a card, and the other must follow with that colour if they can.
// The higher card of the colour that was led takes the trick, and leads to the next. Most tricks win.
import { defineModel, param, REDRAW, SimsError, type EventSink, type Rng, type Scene } from '@sims/core';

const COLOURS = ['red', 'green', 'blue'] as const;
const SHAPES = { red: 'circle', green: 'triangle', blue: 'diamond' } as const;
const NUMBERS = [0, 1, 2, 3, 4, 5, 6, 7];
const DECK = COLOURS.flatMap((colour) => NUMBERS.map((number) => `${colour} ${number}`));

type Player = 'north' | 'south';
type Colour = (typeof COLOURS)[number];
/** A card is also the action that plays it: `red 5`. */
type Card = string;
type Told =
  | { readonly type: 'played'; readonly player: Player; readonly card: Card }
  | { readonly type: 'took'; readonly player: Player };

/** What one player sees. The other's hand is not in it. */
interface Table {
  readonly hand: readonly Card[];
  readonly led: Card | null;
  readonly played: readonly Card[];
  readonly tricks: Readonly<Record<Player, number>>;
}

const otherOf = (player: Player): Player => (player === 'north' ? 'south' : 'north');
const colourOf = (card: Card): Colour => card.split(' ')[0] as Colour;
const numberOf = (card: Card): number => Number(card.split(' ')[1]);
const beats = (card: Card, led: Card): boolean =>
  colourOf(card) === colourOf(led) && numberOf(card) > numberOf(led);

export class Tricks {
  readonly hands: Record<Player, Card[]>;
  private readonly tricks = { north: 0, south: 0 };
  private readonly played: Card[] = [];
  private led: Card | null = null;
  private turn: Player = 'north';

  /** The cards that are not dealt stay out of the game, unseen. */
  constructor(
    deck: readonly Card[],
    cards: number,
    private readonly events: EventSink<Told>,
  ) {
    this.hands = { north: deck.slice(0, cards).sort(), south: deck.slice(cards, 2 * cards).sort() };
  }

  get done(): boolean {
    return this.hands[this.turn].length === 0;
  }

  mover(): Player {
    return this.turn;
  }

  view(player: Player): Table {
    return {
      hand: [...this.hands[player]],
      led: this.led,
      played: [...this.played],
      tricks: { ...this.tricks },
    };
  }

  actions(): Card[] {
    const { led } = this;
    const hand = this.hands[this.turn];
    const following = led === null ? [] : hand.filter((card) => colourOf(card) === colourOf(led));
    return following.length > 0 ? following : [...hand];
  }

  metrics(): { lead: number } {
    return { lead: this.tricks.north - this.tricks.south };
  }

  apply(card: Card): void {
    const player = this.turn;
    if (!this.hands[player].includes(card)) throw new SimsError('ILLEGAL_ACTION', 'You hold no such card.');
    if (!this.actions().includes(card))
      throw new SimsError('ILLEGAL_ACTION', 'Follow the colour that was led.');

    this.hands[player] = this.hands[player].filter((other) => other !== card);
    this.played.push(card);
    this.events.emit({ type: 'played', player, card });
    if (this.led === null) {
      this.led = card;
      this.turn = otherOf(player);
    } else {
      this.giveTrick(beats(card, this.led) ? player : otherOf(player));
    }
  }

  /** When a player imagines how the game could go, the other gets a new hand from the cards that are unseen. */
  [REDRAW](rng: Rng, player: Player): void {
    const unseen = DECK.filter((card) => !this.hands[player].includes(card) && !this.played.includes(card));
    const other = otherOf(player);
    this.hands[other] = rng.shuffled(unseen).slice(0, this.hands[other].length).sort();
  }

  private giveTrick(player: Player): void {
    this.tricks[player]++;
    this.led = null;
    this.turn = player;
    this.events.emit({ type: 'took', player });
  }
}

const tally = ({ tricks }: Table): string => `Tricks: north ${tricks.north}, south ${tricks.south}`;

/** The deck as a chart, with a row for each colour and a column for each number. */
function scene(table: Table): Scene {
  const { hand, led, played } = table;
  const cellOf = (card: Card): Record<'x' | 'y' | 'width' | 'height', number> => ({
    x: numberOf(card),
    y: COLOURS.indexOf(colourOf(card)),
    width: 1,
    height: 1,
  });
  const layers = COLOURS.map((colour) => {
    const cells = hand.filter((card) => colourOf(card) === colour).map(cellOf);
    const places = { x: cells.map(({ x }) => x), y: cells.map(({ y }) => y) };
    return { label: `${colour} in hand`, shape: SHAPES[colour], color: colour, size: 2, ...places };
  });
  const areas = [
    { label: 'led', color: 'gold', rectangles: led === null ? [] : [cellOf(led)] },
    { label: 'gone', color: 'silver', rectangles: played.filter((card) => card !== led).map(cellOf) },
  ];
  return { title: tally(table), width: NUMBERS.length, height: COLOURS.length, layers, areas };
}

export default defineModel({
  id: 'tricks',
  rulesVersion: 1,
  players: ['north', 'south'],
  params: param.group('A game of tricks', {
    cards: param.integer('Cards in a hand', { default: 7, min: 1, max: DECK.length / 2 }),
  }),
  metrics: { lead: { kind: 'number', meaning: "North's tricks, less south's" } },
  describe: (event: Told) =>
    event.type === 'played' ? `${event.player} plays ${event.card}.` : `${event.player} takes the trick.`,
  start: ({ cards }, rng, events) => new Tricks(rng.shuffled(DECK), cards, events),
  score: ({ lead }, player) => (player === 'north' ? lead : -lead),
  fork: 'copy',

  show: {
    title: 'Tricks',
    introduction: () => ['Follow the colour that is led, if you can. Its higher card takes the trick.'],
    text(table, { paint }) {
      const listed = (cards: readonly Card[]): string =>
        cards.map((card) => paint(card, colourOf(card))).join(', ');
      const led = table.led === null ? [] : [`Led: ${listed([table.led])}`];
      return [tally(table), `Hand: ${listed(table.hand) || 'empty'}`, ...led];
    },
    scene,
    summary: (game) => [tally(game.view())],
  },
});
