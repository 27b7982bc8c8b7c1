// What a user's package may export without naming a type. `declarations.test.ts` compiles it.
import { param, searchPolicy } from '@sims/core';
import { extendHalloween, halloween, solve } from '@sims/halloween';
import { extendRpg, questOf } from '@sims/rpg-party';
import { extendMaze, maze, odds, type MazeMetrics, type MazeView } from '@sims/rpsls-maze';
import { extendOutbreak, zombie } from '@sims/zombie-sim';
import crypt from '../src/halloween/crypt.js';
import orchard from '../src/halloween/poison.js';
import plague from '../src/outbreak/plague.js';
import slowBite from '../src/outbreak/slow-bite.js';
import temple from '../src/rpg/cleric.js';

const BASE = { id: 'mine', rulesVersion: 1 };

export const params = param.group('Mine', { luck: param.integer('Luck', { default: 1 }) });
export const mods = {
  halloween: extendHalloween(BASE),
  maze: extendMaze({ ...BASE, params }),
  rpg: extendRpg(BASE),
  quest: questOf(temple),
  zombie: extendOutbreak(BASE),
  crypts: extendHalloween({ ...BASE, mods: [crypt, orchard], params }),
  temples: extendRpg({ ...BASE, mods: [temple] }),
  bites: extendOutbreak({ ...BASE, mods: [slowBite] }),
  plagues: extendOutbreak({ ...BASE, mods: [plague], causes: { rot: 'rot' } }),
};
export const runs = {
  crypt: crypt.create({ seed: 1 }),
  temple: temple.create({ seed: 1 }),
  slowBite: slowBite.create({ seed: 1 }),
  zombie: zombie.create({ seed: 1 }),
  crypts: mods.crypts.create({ seed: 1 }),
  bites: mods.bites.create({ seed: 1 }).view(),
};
export const save = runs.crypt.save();
export const view = runs.slowBite.view();
export const metrics = runs.temple.metrics();
export const solution = solve(halloween.create({ seed: 1 }).view());
export const chances = odds(maze.create({ seed: 1 }).view());
export const policy = searchPolicy<MazeView, MazeMetrics>({ score: ({ duels }) => duels });
