import type { ZombieParams } from '../params';
import type { Arena } from '../storage/arena';
import { sortsAt, type Column, type CrowdStore } from '../storage/crowd';
import type { Supplies } from '../storage/supplies';
import type { Obstacles, World } from '../world';
import { instantiate, type Wasm } from './wasm';

/** An arena up to this size is copied whole. Of a larger one, only the slots in use are. */
const SMALL_ARENA_BYTES = 32_768;
const DICE_WORDS = 4;
const CAUSES = 6;

/** An outbreak between two timesteps. All its columns lie in `arena`. */
export interface OutbreakState {
  readonly world: World;
  readonly arena: Arena;
  readonly humans: CrowdStore;
  readonly zombies: CrowdStore;
  readonly supplies: Supplies;
}

/**
 * Plays timesteps of the stock rules in WebAssembly. Each call copies the state in, and back again, so a kernel keeps
 * nothing of a run, and the classes can take the next timestep as if they had taken these.
 */
export class Kernel {
  private readonly wasm: Wasm;
  /** The last that it was prepared for. They are frozen, and the runs of a sweep share them. */
  private params: ZombieParams | undefined = undefined;
  /** Only while it plays. */
  private walls: Obstacles | undefined = undefined;
  /** These three are views of the kernel's memory. */
  private arena = new Uint8Array();
  private dice = new Int32Array();
  private causes = new Int32Array();

  constructor(module: object) {
    this.wasm = instantiate(module, (x, y, dx, dy, steps) => this.walls!.stepsFrom(x, y, dx, dy, steps));
  }

  /**
   * Plays the world's timestep, and goes on to timestep `last` while any agent is left. It must have been prepared for
   * the world's parameters. Gives the agent-steps.
   */
  play(state: OutbreakState, last: number): number {
    const { wasm } = this;
    const { world, arena, humans, zombies } = state;
    const isSmall = arena.bytes.length <= SMALL_ARENA_BYTES;
    if (isSmall) this.arena.set(arena.bytes);
    else this.copyColumnsIn(state);
    wasm.setPopulations(humans.length, zombies.length);
    for (let cause = 0; cause < CAUSES; cause++) this.causes[cause] = 0;
    world.rng.writeState(this.dice);
    this.walls = world.walls;

    let agentSteps = 0;
    for (let population = humans.length + zombies.length; ; world.timestep++) {
      agentSteps += population;
      population = wasm.step(Number(sortsAt(world.timestep)), Number(world.walls !== undefined));
      if (population === 0 || world.timestep === last) break;
    }

    this.walls = undefined;
    world.rng.readState(this.dice);
    this.countCauses(state);
    if (isSmall) arena.bytes.set(this.arena);
    else this.copyColumnsOut(state);
    return agentSteps;
  }

  /** Tells it the rules and where the columns lie, which both follow from the parameters. False if memory is short. */
  prepare(state: OutbreakState): boolean {
    return state.world.params === this.params || this.prepareAnew(state);
  }

  private prepareAnew({ world: { params }, arena, humans, zombies, supplies }: OutbreakState): boolean {
    const { wasm } = this;
    const { length: bytes } = arena.bytes;
    const agents = params.humans + params.zombies;
    this.params = undefined;
    if (!wasm.makeRoom(bytes, agents, supplies.index.length, params.width, params.height)) return false;
    const { buffer } = wasm.memory;
    this.arena = new Uint8Array(buffer, wasm.arenaAddress.value, bytes);
    this.dice = new Int32Array(buffer, wasm.diceAddress.value, DICE_WORDS);
    this.causes = new Int32Array(buffer, wasm.causesAddress.value, CAUSES);
    this.setCrowd(humans, true);
    this.setCrowd(zombies, false);
    this.setSupplies(supplies);
    this.setRules(params);
    this.params = params;
    return true;
  }

  private setCrowd({ id, cell, health, age, doomed }: CrowdStore, isHumans: boolean): void {
    this.wasm.setCrowd(
      Number(isHumans),
      id.byteOffset,
      cell.byteOffset,
      health.byteOffset,
      age.byteOffset,
      doomed.byteOffset,
    );
  }

  private setSupplies({ index, kind, nearby }: Supplies): void {
    const { bits, stride, foldMask } = nearby;
    this.wasm.setSupplies(
      index.cell.byteOffset,
      index.starts.byteOffset,
      kind.byteOffset,
      bits.byteOffset,
      stride,
      foldMask,
    );
  }

  private setRules(params: ZombieParams): void {
    const { humanRange, zombieRange, stepCost, lifespan } = params;
    this.wasm.setMoves(humanRange, zombieRange, stepCost, lifespan);
    const { biteChance, immunity, selfishChance, theft, help, zombieBite } = params;
    this.wasm.setMeetings(biteChance, immunity, selfishChance, theft, help, zombieBite);
    const { foodGain, waterGain, medkitGain, consumeItems } = params;
    this.wasm.setFinds(foodGain, waterGain, medkitGain, Number(consumeItems));
  }

  private countCauses({ world: { causes }, humans, zombies }: OutbreakState): void {
    const { 0: turned, 1: exhaustion, 2: age, 3: theft, 4: slain, 5: bites } = this.causes;
    causes.turned += turned!;
    causes.diedOfExhaustion += exhaustion!;
    causes.diedOfAge += age!;
    causes.diedOfTheft += theft!;
    causes.slain += slain!;
    causes.diedOfBites += bites!;
    humans.length -= turned! + exhaustion! + age! + theft!;
    zombies.length += turned! - slain! - bites!;
  }

  private copyColumnsIn({ arena, humans, zombies, supplies }: OutbreakState): void {
    const { index, kind, nearby } = supplies;
    copyCrowds(arena.bytes, this.arena, humans, zombies);
    for (const { doomed, length } of [humans, zombies]) copy(arena.bytes, this.arena, doomed, length);
    for (const column of [index.cell, index.starts, kind, nearby.bits]) copy(arena.bytes, this.arena, column);
  }

  private copyColumnsOut({ world, arena, humans, zombies, supplies }: OutbreakState): void {
    copyCrowds(this.arena, arena.bytes, humans, zombies);
    if (world.params.consumeItems) copy(this.arena, arena.bytes, supplies.kind);
  }
}

function copyCrowds(from: Uint8Array, to: Uint8Array, humans: CrowdStore, zombies: CrowdStore): void {
  for (const { id, cell, health, length } of [humans, zombies])
    for (const column of [id, cell, health]) copy(from, to, column, length);
  copy(from, to, humans.age, humans.length);
}

/** Copies the first slots of a column from one arena to its place in another. */
function copy(from: Uint8Array, to: Uint8Array, column: Column, slots = column.length): void {
  const start = column.byteOffset;
  to.set(from.subarray(start, start + slots * column.BYTES_PER_ELEMENT), start);
}
