import type { Simulation } from '@sims/core';
import type { RpgEvent } from './events';
import type { RpgMetrics } from './metrics';
import type { RpgParams } from './params';
import type { QuestView } from './quest/view';
import type { RpgView } from './view';

/** A run of `rpg`. */
export type RpgSimulation = Simulation<RpgParams, RpgView, RpgEvent, RpgMetrics>;

/** A run of `quest`. */
export type QuestSimulation = Simulation<RpgParams, QuestView, RpgEvent, RpgMetrics>;
