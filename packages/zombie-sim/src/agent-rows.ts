import type { AgentRow } from '@sims/core/internal';
import type { AgentColumns, ZombieView } from './view';

/** A row for each human and zombie, with the columns that a mod gives them too. */
export function* agentRows({ humans, zombies }: ZombieView): Generator<AgentRow> {
  yield* rowsOf('human', humans);
  yield* rowsOf('zombie', zombies);
}

function* rowsOf(kind: string, { count, ...columns }: AgentColumns): Generator<AgentRow> {
  const entries = Object.entries(columns);
  for (let index = 0; index < count; index++) {
    // In this order for both kinds, though a zombie has no age.
    const row: Record<string, AgentRow[string]> = {
      id: null,
      kind,
      x: null,
      y: null,
      health: null,
      age: null,
    };
    for (const [name, values] of entries) row[name] = values[index];
    yield row;
  }
}
