import type { QuestSimulation, RpgEvent } from '@sims/rpg-party';
import type { Table } from '../../board';

export type QuestTable = Table<QuestSimulation, RpgEvent>;
