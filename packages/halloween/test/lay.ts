import { halloween } from '@sims/halloween';

/** A hand-laid game of one row, and the events that it has emitted. */
export function lay(homes, player = {}, params = {}, model = halloween) {
  const scenario = { player: { health: 100, attack: 10, weapons: [], ...player }, homes };
  const game = model.create({ seed: 1, params: { rows: 1, columns: homes.length, scenario, ...params } });
  const events = [];
  game.onAny((event) => events.push(event));
  const play = (...actions) => actions.forEach((action) => game.step(action));
  return { game, events, play, residents: (home = 0) => game.view().homes[home].residents };
}

export const monster = (kind, health, attack) => ({ kind, health, attack });
export const PERSON = { kind: 'Person' };
export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);
export const MUMMY = { health: { min: 30, max: 60 }, attack: { min: 5, max: 9 }, factors: { SOURSTRAWS: 3 } };

/** The scenario of the manual. */
export const example = (params) =>
  lay(
    [[monster('Ghoul', 60, 20), monster('Zombie', 90, 5), PERSON], [monster('Werewolf', 200, 30)]],
    {
      weapons: [
        { kind: 'NerdBombs', modifier: 4 },
        { kind: 'SourStraws', modifier: 1.5 },
      ],
    },
    params,
  );
