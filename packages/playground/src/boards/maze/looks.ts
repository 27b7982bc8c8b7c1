/** Each action's picture, and the key that takes it. */
export const LOOKS: Readonly<Record<string, { readonly emoji: string; readonly key: string }>> = {
  up: { emoji: '↑', key: 'ArrowUp' },
  down: { emoji: '↓', key: 'ArrowDown' },
  left: { emoji: '←', key: 'ArrowLeft' },
  right: { emoji: '→', key: 'ArrowRight' },
  rock: { emoji: '✊', key: '1' },
  paper: { emoji: '✋', key: '2' },
  scissors: { emoji: '✌️', key: '3' },
  lizard: { emoji: '🦎', key: '4' },
  spock: { emoji: '🖖', key: '5' },
};
