import { checkModel, transcript } from '@sims/core/testing';
import { expect, it } from 'vitest';
import { rpg, summary } from '@sims/rpg-party';
import { isRelease } from '../../../scripts/tier.mjs';
import { record, seeds } from './audit';

const LONG = [{ hours: 8 }, { hours: 6, difficulty: 1.6 }];
const SHORT = [{ hours: 2, encounterChance: 95, partySize: 4, encounter: { goblin: 3, shaman: 1 } }];

it.each(isRelease ? LONG : SHORT)('keeps the contract with %j', (params) => {
  expect(() => checkModel(rpg, { params, seeds: isRelease ? [1, 2, 3] : [1] })).not.toThrow();
});

it('repeats the golden adventure', async () => {
  await expect(
    transcript(rpg, { seed: 'golden', params: { hours: 8, difficulty: 1.2 } }),
  ).toMatchFileSnapshot('golden/adventure.txt');
});

it('tells every event in a well-formed sentence', () => {
  const sentences = seeds(isRelease ? 60 : 8).flatMap((seed) =>
    record(seed, { difficulty: 1.2 }).events.map(rpg.describe),
  );
  const malformed =
    /undefined|NaN| {2}| [,.]|(?<![\d,]|[A-Z]\w+ )\b1 (coins|rounds)|^[^A-Z]|\ba [AEIOU]|[^.!\d]$/;
  expect(sentences.filter((sentence) => malformed.test(sentence))).toEqual([]);
});

it('never tells two quiet hours alike', () => {
  for (const seed of seeds(30)) {
    const lines = record(seed, { hours: 48, encounterChance: 5 })
      .ofType('hourPassed')
      .map((event) => rpg.describe(event).replace(/^.*?\. /, ''));
    expect(new Set(lines).size).toBe(lines.length);
  }
});

it('reports when each of the dead fell, and by what', () => {
  const { run, events } = record(1, { difficulty: 2 });
  const report = summary(run).join('\n');
  let [hour, round] = [0, 0];
  for (const event of events) {
    [hour, round] = [event.hour ?? hour, event.round ?? round];
    if (event.side === 'party')
      expect(report).toMatch(
        new RegExp(
          `${event.fighter.name} the .*, killed by ${event.cause} in hour ${hour}, round ${round}\n`,
        ),
      );
  }
  expect(report).toContain(`The whole party died in hour ${hour}.`);
});
