import { expect, it } from 'vitest';
import { rpg, summary } from '@sims/rpg-party';
import { introduction } from '@sims/rpg-party/internal';
import { isRelease } from '../../../scripts/tier.mjs';
import { record, seeds } from './audit';

/** Each battle's events, and the passages of the highlights. */
function tell(seed, params) {
  const { run, start, events } = record(seed, params);
  const teller = rpg.show.highlights(rpg.create({ seed, params }));
  const battles = [];
  for (const event of events) {
    if (event.type === 'battleStarted') battles.push({ events: [], text: '' });
    battles.at(-1)?.events.push(event);
    for (const { text } of teller.hear(event)) if (battles.length > 0) battles.at(-1).text += `${text}\n`;
  }
  return { run, start, events, battles };
}

const stories = seeds(isRelease ? 60 : 15).map((seed) => tell(seed, { difficulty: 1.1 }));
const battles = stories.flatMap((story) => story.battles);
const blowsOf = (event) => event.blows ?? (event.type === 'attacked' ? [event] : []);

function eventsOfRound(events, round) {
  let now = 0;
  return events.filter((event) => {
    now = event.round ?? now;
    return now === round;
  });
}

it('gives each seed a route of its own', () => {
  const routeOf = (seed) =>
    record(seed, { hours: 4, encounterChance: 5 }).events.slice(0, 4).map(rpg.describe).join();
  expect(new Set(seeds(50).map(routeOf)).size).toBe(50);
});

it('promises nothing that the rules do not do', () => {
  const sentences = stories.flatMap(({ events }) => events.map(rpg.describe));
  expect(sentences.filter((text) => /surpris|ambush|out of reach|bur(y|ie)|whole again/i.test(text))).toEqual(
    [],
  );
});

it('tells in brief every battle, death, potion and coin', () => {
  for (const { events, text } of battles) {
    const of = (type) => events.filter((event) => event.type === type);
    expect(text).toContain(rpg.describe(events[0]));
    for (const { fighter, cause } of of('died').filter(({ side }) => side === 'party'))
      expect(text).toMatch(new RegExp(`${fighter.name} the [\\w ]+ (by|to) ${cause} in`));
    for (const potion of of('potionDrunk')) expect(text).toContain(rpg.describe(potion));
    for (const { rounds } of of('battleWon'))
      expect(text).toMatch(
        new RegExp(`Won in ${rounds} round.*: (${of('coinsDivided')[0].coins}|not a) coin`),
      );
  }
});

it('tells only of deeds that were done, in the round that it names', () => {
  const DEED =
    /(?:ound (\d+)[^.]*?|(?:first round|starts well|is out)[,:] )(\w+)'s [\w ]+? (kills|fells|brings down|finishes|deals) ([^.]*)/;
  const told = battles
    .map(({ events, text }) => ({ events, deed: DEED.exec(text) }))
    .filter(({ deed }) => deed);
  expect(told.length).toBeGreaterThan(0.95 * battles.length);
  for (const { events, deed } of told) {
    const [, round = '1', name, verb, rest] = deed;
    const done = eventsOfRound(events, Number(round)).find(({ actor }) => actor?.name === name);
    const slain = blowsOf(done).filter(({ health }) => health === 0);
    const damage = blowsOf(done).reduce((sum, blow) => sum + blow.damage, 0);
    const victims = slain.length > 2 ? `${slain.length} of` : slain[0]?.target.name;
    const start = verb === 'deals' ? `${damage} damage` : victims;
    expect(rest.slice(0, start.length)).toBe(start);

    const [, standing] = /leaving (?:only )?(\w+) standing/.exec(rest) ?? [];
    const before = events.slice(0, events.indexOf(done)).filter(({ side }) => side === 'monsters');
    const left = events[0].monsters.length - before.length - slain.length;
    if (standing) expect(standing).toBe(left === 1 ? 'one' : String(left));
  }
});

it('says "without a scratch" and "down to" only when it is so', () => {
  for (const { events, text } of battles) {
    const wounds = events.flatMap(blowsOf).filter(({ target, damage }) => target.id <= 7 && damage > 0);
    const [, name, health] = /with (\w+) down to (\d+) health/.exec(text) ?? [];
    if (name)
      expect(wounds).toContainEqual(
        expect.objectContaining({ health: Number(health), target: expect.objectContaining({ name }) }),
      );
    expect(text.includes('without a scratch')).toBe(wounds.length === 0);
  }
});

it("names the killer's kind", () => {
  for (const { start, events } of stories) {
    const fighters = [...start.party];
    let actor;
    for (const event of events) {
      fighters.push(...(event.monsters ?? []));
      actor = event.actor ?? actor;
      if (event.type === 'died' && event.cause !== 'exhaustion')
        expect(event.killer).toBe(fighters.find(({ id }) => id === actor.id).kind);
    }
  }
  const worn = record(1, { combat: { fatigueAfter: 1, fatigue: 100 } }).ofType('died');
  expect(worn.at(-1)).toMatchObject({ cause: 'exhaustion', killer: 'exhaustion' });
});

it('shows armour and dodge, who did most, and the closest call', () => {
  const { run, start, events } = tell(3);
  const [warrior, rogue] = start.party;
  const table = introduction(rpg.create({ seed: 3 })).join('\n');
  expect(table).toMatch(
    new RegExp(`armour +dodge\n.* ${warrior.abilities.armor} +-\n.* - +${rogue.abilities.dodge}%\n`),
  );

  const worth = new Map(start.party.map(({ id }) => [id, 0]));
  const health = new Map(events.flatMap(({ monsters = [] }) => monsters.map((one) => [one.id, one.health])));
  for (const event of events)
    for (const blow of blowsOf(event)) {
      for (const { by, amount } of blow.prevented) if (worth.has(by)) worth.set(by, worth.get(by) + amount);
      if (!health.has(blow.target.id)) continue;
      worth.set(event.actor.id, worth.get(event.actor.id) + health.get(blow.target.id) - blow.health);
      health.set(blow.target.id, blow.health);
    }
  const [hero] = start.party.toSorted((one, other) => worth.get(other.id) - worth.get(one.id));
  const [, honours, call] = summary(run);
  expect(honours).toContain(`${hero.name} the ${hero.kind} did most`);
  expect(call).toBe('The closest call: Dagny, down to 6 health in hour 9, against 5 Bandits and 2 Warlocks.');
});
