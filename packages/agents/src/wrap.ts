/** Where a coordinate lies on a torus: from 0, inclusive, to `size`, exclusive. */
export function wrap(at: number, size: number): number {
  return at >= 0 && at < size ? at : ((at % size) + size) % size;
}
