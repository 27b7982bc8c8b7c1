/** A value without the digits that are finer than `grain`, however large or small that is. */
export function roundTo(value: number, grain: number): number {
  const exponent = Math.floor(Math.log10(grain));
  const units = Math.round(value / 10 ** exponent);
  return Number.isSafeInteger(units) ? Number(`${units}e${exponent}`) : value;
}
