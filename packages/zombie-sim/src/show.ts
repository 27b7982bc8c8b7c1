import type { Show } from '@sims/core';
import type { Ink } from '@sims/core/internal';
import { agentRows } from './agent-rows';
import type { ZombieEvent } from './events';
import type { ZombieMetrics } from './metrics';
import type { ZombieParams } from './params';
import { scene } from './scene';
import { milestones } from './timetable';
import type { Thing, ZombieView } from './view';
import { milestoneLabel } from './words/describe';
import { introduction, summary } from './words/summary';
import { textMap } from './words/text-map';

const MARK_INKS: Readonly<Record<Thing | 'both', Ink>> = {
  humans: 'cyan',
  zombies: 'red',
  both: 'magenta',
  food: 'yellow',
  water: 'dim',
  medkits: 'green',
};
const EVENT_INKS: Partial<Record<ZombieEvent['type'], Ink>> = {
  turned: 'red',
  humanDied: 'yellow',
  zombieDied: 'cyan',
  timestepEnded: 'dim',
};

export const show: Show<ZombieParams, ZombieView, ZombieEvent, ZombieMetrics> = {
  title: 'Zombie outbreak',
  positionals: ['humans', 'zombies', 'timesteps'],
  text: (view, room) =>
    textMap(view, { ...room, paint: (mark, thing) => room.paint(mark, MARK_INKS[thing]) }),
  scene,
  agents: agentRows,
  introduction,
  style: ({ type }) =>
    type === 'timestepStarted' ? { gap: true, ink: 'bold' } : { indent: 2, ink: EVENT_INKS[type] },
  summary,
  charts: { Populations: ['humans', 'zombies'] },
  moments: (params) => milestones(params).map((one) => ({ step: one.timestep, label: milestoneLabel(one) })),
  mostSteps: ({ timesteps }) => timesteps,
  // Agents may pile up on one cell, and all of them meet.
  isHeavy: ({ humans, zombies, food, water, medkits }) => humans + zombies + food + water + medkits > 3000,
  stepName: 'timestep',
  pace: 300,
};
