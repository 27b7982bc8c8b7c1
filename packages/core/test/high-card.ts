import { defineModel, param, REDRAW, SimsError } from '../src';

export const CARDS = Array.from({ length: 40 }, (_, index) => index + 1);
const HAND = 3;
export const otherOf = (player) => (player === 'ann' ? 'bob' : 'ann');

/** Ann and Bob each hold three cards, and lay them in turn. The higher of each pair takes a trick. */
export class HighCard {
  laid = [];

  constructor(rng, events) {
    const deck = rng.shuffled(CARDS);
    this.hands = { ann: deck.slice(0, HAND), bob: deck.slice(HAND, 2 * HAND) };
    this.rng = rng;
    this.events = events;
  }

  get done() {
    return this.laid.length === 2 * HAND;
  }

  mover() {
    return this.laid.length % 2 === 0 ? 'ann' : 'bob';
  }

  view(player) {
    return { hand: [...this.hands[player]], laid: [...this.laid] };
  }

  actions() {
    return this.hands[this.mover()].map(String);
  }

  metrics() {
    return {
      annTricks: this.laid.filter((card, index) => index % 2 === 1 && card < this.laid[index - 1]).length,
    };
  }

  apply(action) {
    if (!this.actions().includes(action)) throw new SimsError('ILLEGAL_ACTION', 'You hold no such card.');
    const player = this.mover();
    this.hands[player] = this.hands[player].filter((card) => card !== Number(action));
    this.laid.push(Number(action));
    this.events.emit({ type: 'laid', text: `${player} lays ${action}.` });
  }

  [REDRAW](rng, player) {
    const unseen = CARDS.filter((card) => !this.hands[player].includes(card) && !this.laid.includes(card));
    this.hands[otherOf(player)] = rng.shuffled(unseen).slice(0, this.hands[otherOf(player)].length);
  }
}

export const highCard = (Rules = HighCard, definition = {}) =>
  defineModel({
    id: 'high-card',
    rulesVersion: 1,
    players: ['ann', 'bob'],
    params: param.group('High card', {}),
    metrics: { annTricks: { kind: 'number', meaning: 'The tricks that Ann has taken' } },
    describe: ({ text }) => text,
    fork: 'copy',
    start: (_, rng, events) => new Rules(rng, events),
    score: ({ annTricks }, player) => (player === 'ann' ? annTricks : HAND - annTricks),
    ...definition,
  });
