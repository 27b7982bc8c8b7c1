import { describe, expect, it } from 'vitest';
import { defineModel, param, REDRAW, SimsError } from '../src';
import { checkModel } from '../src/testing';
import { failure } from './dice-race';
import { HighCard, highCard, otherOf } from './high-card';
import { noughtsDefinition } from './noughts';

const imagineIn = (model) => () => model.create({ seed: 1 }).imagine();

/** Each bids in secret, and the higher bid wins. */
class Auction {
  bids = [];

  constructor(events) {
    this.events = events;
  }

  get done() {
    return this.bids.length === 2;
  }

  mover() {
    return this.bids.length === 0 ? 'ann' : 'bob';
  }

  view(player) {
    return { bid: this.bids[player === 'ann' ? 0 : 1] ?? null, count: this.bids.length };
  }

  actions() {
    return ['1', '2', '3'];
  }

  metrics() {
    return { annWon: this.done && this.bids[0] > this.bids[1] };
  }

  apply(action) {
    if (!this.actions().includes(action)) throw new SimsError('ILLEGAL_ACTION', 'Bid 1, 2 or 3.');
    this.bids.push(action);
  }
}

class SealedAuction extends Auction {
  [REDRAW](rng, player) {
    if (player === 'bob' && this.bids.length === 1) this.bids[0] = rng.pick(this.actions());
  }
}

const auction = (Rules) =>
  defineModel({
    id: 'auction',
    rulesVersion: 1,
    players: ['ann', 'bob'],
    params: param.group('An auction', {}),
    metrics: { annWon: { kind: 'boolean', meaning: 'Ann has won' } },
    describe: ({ type }) => type,
    start: (_, __, events) => new Rules(events),
  });

describe('a trial is refused if it would hold', () => {
  it('the other hand, where the model claims to hide nothing', () => {
    class Open extends HighCard {}
    Open.prototype[REDRAW] = undefined;
    expect(imagineIn(highCard(Open, { hidesNothing: true }))).toThrow(
      failure('INVALID_MODEL', /differ in view\(\w+\)\.hand/),
    );
  });

  it('the other hand in another order', () => {
    class Shuffled extends HighCard {
      view(player) {
        return { ...super.view(player), hand: this.hands[player].toSorted() };
      }

      [REDRAW](rng, player) {
        this.hands[otherOf(player)] = rng.shuffled(this.hands[otherOf(player)]);
      }
    }
    expect(imagineIn(highCard(Shuffled))).toThrow(failure('INVALID_MODEL', /\.hand/));
  });

  it("the first player's hand, for the second", () => {
    class OneSided extends HighCard {
      [REDRAW](rng, player) {
        if (player === 'ann') super[REDRAW](rng, player);
      }
    }
    expect(imagineIn(highCard(OneSided))).toThrow(failure('INVALID_MODEL', /from bob.*view\(ann\)\.hand/));
  });

  it('a metric that remembers the deal', () => {
    class Telling extends HighCard {
      first = this.hands.bob[0];

      metrics() {
        return { ...super.metrics(), first: this.first };
      }
    }
    expect(imagineIn(highCard(Telling))).toThrow(failure('INVALID_MODEL', /metrics\.first/));
  });

  it('a secret move', () => {
    expect(imagineIn(auction(Auction))).toThrow(
      failure('INVALID_MODEL', /from bob.*after 1 action.*view\(ann\)\.bid/),
    );
  });
});

describe('checkModel', () => {
  class Reshuffled extends HighCard {
    [REDRAW](rng, player) {
      this.hands[otherOf(player)].reverse();
      super[REDRAW](rng.split(), player);
    }
  }
  it.each([auction(SealedAuction), highCard(Reshuffled, { fork: 'replay' })])(
    'passes an honest $id',
    (model) => checkModel(model),
  );

  class Boastful extends HighCard {
    apply(action) {
      super.apply(action);
      this.events.emit({ type: 'held', text: `Bob holds ${this.hands.bob}.` });
    }
  }
  class Counted extends HighCard {
    metrics() {
      return { annTricks: this.hands.bob[0] ?? 0 };
    }
  }
  class Peeking extends HighCard {
    actions() {
      const actions = super.actions();
      return this.hands[otherOf(this.mover())][0] > 20 ? actions.reverse() : actions;
    }
  }
  class Shown extends HighCard {
    view(player) {
      return player === 'bob' ? { ...super.view(player), other: [...this.hands.ann] } : super.view(player);
    }
  }
  class Live extends HighCard {
    view(player) {
      return player === 'bob' ? { ...super.view(player), laid: this.laid } : super.view(player);
    }
  }
  class Loud extends SealedAuction {
    apply(action) {
      super.apply(action);
      this.events.emit({ type: `bid ${action}` });
    }
  }
  const noughtsWith = (changes) => defineModel({ ...noughtsDefinition, ...changes });
  const cells = () => [...'012345678'];

  it.each([
    [/the events tell what the view of ann hides/, highCard(Boastful)],
    [/the events tell what the view of bob hides/, auction(Loud)],
    [/the metrics tell what the view of ann hides/, highCard(Counted)],
    [/the actions of \w+ after \d steps depend on what their view hides/, highCard(Peeking)],
    [/looks different to bob/, highCard(Shown)],
    [/the view after 0 steps was changed later/, highCard(Live)],
    [/a trial knows only the view/, auction(Auction)],
    [/mover\(\) to give a or b/, noughtsWith({ players: ['a', 'b'] })],
    [/that of o is undefined/, noughtsWith({ score: (_, player) => ({ x: 1 })[player] })],
    [/lacks "0"/, noughtsWith({ learning: { actions: () => cells().slice(1), observe: () => [] } })],
    [
      /finite numbers after 1 steps/,
      noughtsWith({ learning: { actions: cells, observe: ({ board }) => board.split('x').map(() => 0) } }),
    ],
  ])('finds that %s', (message, model) => {
    expect(() => checkModel(model)).toThrow(failure('CONTRACT_BROKEN', message));
  });
});
