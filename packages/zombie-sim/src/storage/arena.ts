/** Enough for a default outbreak, and small enough to be cheap to clear. */
const BLOCK_BYTES = 4096;

/** Hands out zeroed columns. Small ones share a buffer: a buffer for each would cost more than a short run. */
export class Arena {
  private block = new ArrayBuffer(BLOCK_BYTES);
  private used = 0;

  int32(length: number): Int32Array {
    const offset = this.reserve(length * Int32Array.BYTES_PER_ELEMENT);
    return new Int32Array(this.block, offset, length);
  }

  float64(length: number): Float64Array {
    const offset = this.reserve(length * Float64Array.BYTES_PER_ELEMENT);
    return new Float64Array(this.block, offset, length);
  }

  uint8(length: number): Uint8Array {
    const offset = this.reserve(length);
    return new Uint8Array(this.block, offset, length);
  }

  private reserve(bytes: number): number {
    const aligned = (bytes + 7) & ~7;
    if (this.used + aligned > this.block.byteLength) {
      this.block = new ArrayBuffer(Math.max(aligned, BLOCK_BYTES));
      this.used = 0;
    }
    this.used += aligned;
    return this.used - aligned;
  }
}
