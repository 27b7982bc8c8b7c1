// The compiled kernel. Its source is in kernel/, beside src/.
import type { Obstacles } from '../world';

/** The build puts the text here. */
declare const KERNEL_BASE64: string;
// Node and the browsers have these two, and the language's own types do not.
declare function atob(base64: string): string;
declare const WebAssembly: {
  Module: new (binary: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { readonly exports: Wasm };
};

/** What kernel/index.ts exports. */
export interface Wasm {
  readonly memory: { readonly buffer: ArrayBuffer };
  readonly diceAddress: { readonly value: number };
  readonly causesAddress: { readonly value: number };
  readonly arenaAddress: { readonly value: number };
  makeRoom(arenaBytes: number, agents: number, items: number, width: number, height: number): number;
  setCrowd(isHumans: number, id: number, cell: number, health: number, age: number, doomed: number): void;
  setSupplies(
    cell: number,
    starts: number,
    kind: number,
    nearby: number,
    stride: number,
    foldMask: number,
  ): void;
  setMoves(humanRange: number, zombieRange: number, stepCost: number, lifespan: number): void;
  setMeetings(
    biteChance: number,
    immunity: number,
    selfishChance: number,
    theft: number,
    help: number,
    zombieBite: number,
  ): void;
  setFinds(foodGain: number, waterGain: number, medkitGain: number, consumeItems: number): void;
  setPopulations(humans: number, zombies: number): void;
  step(sorts: number, hasWalls: number): number;
}

/** At once, which a page's own thread allows up to 8 MB, or 4 kB before Chrome 115. Throws where it is not allowed. */
export function compile(): object {
  return new WebAssembly.Module(Uint8Array.from(atob(KERNEL_BASE64), (byte) => byte.charCodeAt(0)));
}

export function instantiate(module: object, stepsFrom: Obstacles['stepsFrom']): Wasm {
  // The engine's own table of exports is slow to read.
  return { ...new WebAssembly.Instance(module, { walks: { stepsFrom } }).exports };
}
