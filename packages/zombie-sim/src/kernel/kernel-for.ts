import type { Arena } from '../storage/arena';
import { Kernel } from './kernel';
import { compile } from './wasm';

/** A kernel's memory never shrinks, so arenas above this size go to a kernel that the collector may take. */
const LARGE_ARENA_BYTES = 8_000_000;

/** The kernels that all runs share. They are made when first needed, and hold nothing of any run. */
class Kernels {
  private isRefused = false;
  private module: object | undefined = undefined;
  private small: Kernel | undefined = undefined;
  private large: WeakRef<Kernel> | undefined = undefined;

  for(arena: Arena): Kernel | undefined {
    if (arena.bytes.length <= LARGE_ARENA_BYTES) {
      this.small ??= this.make();
      return this.small;
    }
    const kept = this.large?.deref();
    if (kept) return kept;
    const kernel = this.make();
    this.large = kernel && new WeakRef(kernel);
    return kernel;
  }

  private make(): Kernel | undefined {
    if (this.isRefused) return undefined;
    try {
      this.module ??= compile();
      return new Kernel(this.module);
    } catch {
      // A page's security policy forbids WebAssembly, or the engine has none, or no addresses for its memory.
      this.isRefused = true;
      return undefined;
    }
  }
}

const KERNELS = new Kernels();

/** A kernel for a run with this arena. There is none where WebAssembly is not allowed. */
export function kernelFor(arena: Arena): Kernel | undefined {
  return KERNELS.for(arena);
}
