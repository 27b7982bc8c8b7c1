/** The five gestures, which are the actions in a duel. */
export const GESTURES = ['rock', 'paper', 'scissors', 'lizard', 'spock'] as const;
/** What is thrown in a round. */
export type Gesture = (typeof GESTURES)[number];

/** Percentages that add up to 100. */
export type Chances = Readonly<Record<Gesture, number>>;

const VERBS: Readonly<Record<Gesture, Partial<Record<Gesture, string>>>> = {
  rock: { lizard: 'crushes', scissors: 'crushes' },
  paper: { rock: 'covers', spock: 'disproves' },
  scissors: { paper: 'cuts', lizard: 'decapitates' },
  lizard: { spock: 'poisons', paper: 'eats' },
  spock: { scissors: 'smashes', rock: 'vaporizes' },
};

export function isGesture(word: string): word is Gesture {
  return Object.hasOwn(VERBS, word);
}

/** What one gesture does to another, if it beats it: Spock `vaporizes` Rock. */
export function verbFor(winner: Gesture, loser: Gesture): string | undefined {
  return VERBS[winner][loser];
}

/** The chances, from 0 to 1, that a gesture wins and loses a round. */
export function prospectsOf(gesture: Gesture, chances: Chances): { win: number; loss: number } {
  const share = (counts: (other: Gesture) => unknown): number =>
    GESTURES.reduce((sum, other) => (counts(other) ? sum + chances[other] : sum), 0) / 100;
  return { win: share((other) => verbFor(gesture, other)), loss: share((other) => verbFor(other, gesture)) };
}

/**
 * A tie changes nothing, so the best gesture is the one that wins the most of the rounds that are decided.
 * Only the proportions of `chances` count.
 */
export function bestGesture(chances: Chances): { gesture: Gesture; edge: number } {
  const edges = GESTURES.map((gesture) => {
    const { win, loss } = prospectsOf(gesture, chances);
    return { gesture, edge: win > 0 ? win / (win + loss) : 0 };
  });
  return edges.reduce((best, other) => (other.edge > best.edge ? other : best));
}
