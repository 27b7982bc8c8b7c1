/** Each column begins at a multiple of this, as doubles must. */
const ALIGNMENT = 8;

/** The bytes that an arena needs for one column. */
export const aligned = (bytes: number): number => (bytes + ALIGNMENT - 1) & -ALIGNMENT;

/**
 * Hands out zeroed columns that share one buffer. A buffer for each would cost more than a short run, and the
 * kernel copies a small outbreak in one go.
 */
export class Arena {
  readonly bytes: Uint8Array;
  private readonly buffer: ArrayBuffer;
  private used = 0;

  /** Each class that takes columns says in its `bytesFor` how large they are. */
  constructor(size: number) {
    this.buffer = new ArrayBuffer(size);
    this.bytes = new Uint8Array(this.buffer);
  }

  int32(length: number): Int32Array {
    return new Int32Array(this.buffer, this.reserve(length * Int32Array.BYTES_PER_ELEMENT), length);
  }

  float64(length: number): Float64Array {
    return new Float64Array(this.buffer, this.reserve(length * Float64Array.BYTES_PER_ELEMENT), length);
  }

  uint8(length: number): Uint8Array {
    return new Uint8Array(this.buffer, this.reserve(length), length);
  }

  private reserve(bytes: number): number {
    const offset = this.used;
    this.used += aligned(bytes);
    return offset;
  }
}
