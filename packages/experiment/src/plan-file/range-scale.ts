const PREFIXES = /^(?:\s*(?:log|int)\s*:)*\s*/i;

/** Takes `log:` and `int:` off the start of a range. */
export function splitScale(text: string): { rest: string; log: boolean; whole: boolean } {
  const [prefixes] = PREFIXES.exec(text)!;
  return { rest: text.slice(prefixes.length), log: /log/i.test(prefixes), whole: /int/i.test(prefixes) };
}
