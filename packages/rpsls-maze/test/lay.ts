import { GESTURES, maze } from '@sims/rpsls-maze';

/** The maze of the manual. */
export const EXAMPLE = {
  layout: ['FNPDCSF', 'NPFFDCS', 'DFNFSPC', 'CSFXFND', 'PDCFNSF', 'SFDNPCN', 'NCSPFDP'],
  start: [0, 2],
};

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const always = (gesture) =>
  Object.fromEntries(GESTURES.map((other) => [other, other === gesture ? 100 : 0]));

/** A maze of 3 × 3 Diracs who always throw one gesture, and the events that it has emitted. */
export function lay(gesture = 'rock', params = {}) {
  const laid = {
    size: 3,
    layout: ['DDD', 'DXD', 'DDD'],
    start: [0, 1],
    'physicists.dirac.chances': always(gesture),
  };
  const game = maze.create({ seed: 1, params: { ...laid, ...params } });
  const events = [];
  game.onAny((event) => events.push(event));
  return { game, events, play: (...actions) => actions.forEach((action) => game.step(action)) };
}
