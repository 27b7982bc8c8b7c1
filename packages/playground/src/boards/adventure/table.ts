import type { RpgEvent, RpgSimulation } from '@sims/rpg-party';
import type { Table } from '../../board';

export type AdventureTable = Table<RpgSimulation, RpgEvent>;
