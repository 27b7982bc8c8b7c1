import type { Direction, Gesture } from '@sims/rpsls-maze';

/** An action's picture, and the key that takes it. */
interface Look {
  readonly emoji: string;
  readonly key: string;
}

export const WAY_LOOKS: Readonly<Record<Direction, Look>> = {
  left: { emoji: '←', key: 'ArrowLeft' },
  up: { emoji: '↑', key: 'ArrowUp' },
  down: { emoji: '↓', key: 'ArrowDown' },
  right: { emoji: '→', key: 'ArrowRight' },
};

export const GESTURE_LOOKS: Readonly<Record<Gesture, Look & { readonly beats: readonly Gesture[] }>> = {
  rock: { emoji: '✊', key: '1', beats: ['scissors', 'lizard'] },
  paper: { emoji: '✋', key: '2', beats: ['rock', 'spock'] },
  scissors: { emoji: '✌️', key: '3', beats: ['paper', 'lizard'] },
  lizard: { emoji: '🦎', key: '4', beats: ['paper', 'spock'] },
  spock: { emoji: '🖖', key: '5', beats: ['rock', 'scissors'] },
};

export const LOOKS: Readonly<Record<string, Look>> = { ...WAY_LOOKS, ...GESTURE_LOOKS };
