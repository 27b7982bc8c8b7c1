import { invalidArgument } from '@sims/core/internal';
// An agent's ties are under symbols, so that they clash with none of its own fields, and are in no snapshot.
export const ID = Symbol('id');
export const HOME = Symbol('environment');
export const SLOT = Symbol('slot in the environment');
export const CELL = Symbol('cell');
export const SET = Symbol('set');
export const INDEX = Symbol('index in the set');

export const NO_CELL = -1;
/** The slot of one that has died. A field for that alone would slow a model with many births. */
export const DEAD = -1;

interface Owner {
  remove(agent: Agent): void;
}

interface Home extends Owner {
  xOfAgent(agent: Agent): number;
  yOfAgent(agent: Agent): number;
}

/**
 * Extend it, with the fields and methods of your own kind of agent. An agent can be in one `AgentSet`, and in one
 * `Grid`, `Space` or `Network`.
 */
export class Agent {
  /** @internal */
  declare [ID]: number;
  /** @internal */
  declare [HOME]: Home | undefined;
  /** @internal */
  declare [SLOT]: number;
  /** @internal */
  declare [CELL]: number;
  /** @internal */
  declare [SET]: Owner | undefined;
  /** @internal */
  declare [INDEX]: number;

  constructor() {
    // Set where they are declared, these would be compiled to much slower code.
    this[ID] = 0;
    this[HOME] = undefined;
    this[SLOT] = 0;
    this[CELL] = NO_CELL;
    this[SET] = undefined;
    this[INDEX] = 0;
  }

  /** Its grid, space or network numbers agents from 1, as they are placed. Until then it is 0. */
  get id(): number {
    return this[ID];
  }

  get alive(): boolean {
    return this[SLOT] !== DEAD;
  }

  /** Its cell of a grid, or its node of a network. */
  get cell(): number {
    const cell = this[CELL];
    return cell < 0 ? refuseCell(this) : cell;
  }

  /** From the left. To change it, call `move` on the agent's grid or space. */
  get x(): number {
    return homeOf(this).xOfAgent(this);
  }

  /** From the bottom. */
  get y(): number {
    return homeOf(this).yOfAgent(this);
  }

  /** Takes it out of its set and off its map, for good. It is safe at any time, and a second call does nothing. */
  die(): void {
    this[HOME]?.remove(this);
    this[SET]?.remove(this);
    this[SLOT] = DEAD;
  }
}

/** Apart from the getter, which is then short enough to be inlined everywhere. */
function refuseCell(agent: Agent): never {
  throw absence(agent, 'on a grid or a network');
}

function homeOf(agent: Agent): Home {
  const home = agent[HOME];
  if (home === undefined) throw absence(agent, 'on a map');
  return home;
}

export function notAnAgent(): Error {
  return invalidArgument('An agent must be of a class that extends Agent.');
}

/** The error for an agent that is not where it is needed: "in this set", say. */
export function absence(agent: unknown, where: string): Error {
  if (!(agent instanceof Agent)) return notAnAgent();
  return invalidArgument(`This ${agent.constructor.name} ${agent.alive ? `is not ${where}` : 'has died'}.`);
}

/** The error for an agent that cannot join a set or a map. A living one is in another, and `advice` says so. */
export function cannotJoin(agent: unknown, advice: string): Error {
  if (!(agent instanceof Agent) || !agent.alive) return absence(agent, '');
  return invalidArgument(`This ${agent.constructor.name} ${advice}.`);
}
