import assert from 'node:assert/strict';
import { rpg } from '@sims/rpg-party';

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

/** Plays an adventure, and keeps its starting view and its events. */
export function record(seed, params = {}) {
  const run = rpg.create({ seed, params });
  const start = run.view();
  const events = [];
  run.onAny((event) => events.push(event));
  run.play();
  return { run, start, events, ofType: (type) => events.filter((event) => event.type === type) };
}

/**
 * Keeps books from the starting view and the events alone. It throws where a rule is broken, and gives the metrics.
 * A party that is commanded keeps the rules, but not its own tactics.
 */
export function audit({ party: members }, events, { isCommanded = false } = {}) {
  const fighters = new Map();
  const enlist = (view, side) => {
    const books = { purse: 0, dealt: 0, taken: 0, prevented: 0, closers: [], wards: new Map() };
    return fighters.set(view.id, { ...structuredClone(view), ...books, side }).get(view.id);
  };
  const party = members.map((view) => enlist(view, 'party'));
  const alive = (fighter) => fighter.health > 0;
  const totals = {
    hoursPlayed: 0,
    battles: 0,
    rounds: 0,
    monstersSlain: 0,
    potions: 0,
    coinsFound: 0,
    coinsLost: 0,
  };
  let [monsters, round, waiting] = [[], 0, new Set()];

  const acts = ({ id }) => {
    assert(alive(fighters.get(id)), 'the dead never act');
    assert(waiting.delete(fighters.get(id)), 'one action a round');
    return fighters.get(id);
  };
  const aims = (actor, { id }, atOwnSide = false) => {
    assert(
      alive(fighters.get(id)) && (fighters.get(id).side === actor.side) === atOwnSide,
      'a living target on the right side',
    );
    return fighters.get(id);
  };
  const isFree = (actor) =>
    assert(!actor.closers.some(alive), 'nobody who is closed on casts, shoots or closes');
  const reachesOut = (actor) => {
    isFree(actor);
    assert.notEqual(actor.kind, 'Warrior', 'Warriors never cast or shoot');
  };
  const lands = (actor, { target: { id }, damage, health, prevented = [] }) => {
    const target = fighters.get(id);
    assert.equal(health, Math.max(0, target.health - damage), 'health falls by the damage');
    target.taken += target.health - health;
    if (actor) actor.dealt += target.health - health;
    target.health = health;
    for (const { by, amount, source, broke } of prevented) {
      assert(source === 'armour' || target.wards.get(source) >= round, 'only a living ward protects');
      fighters.get(by).prevented += amount;
      if (broke) target.wards.delete(source);
    }
  };
  const beginsHour = ({ hour }) => {
    assert.equal(hour, ++totals.hoursPlayed, 'every hour is told');
    for (const member of party.filter(alive))
      assert.deepEqual(
        [member.health, member.mana],
        [member.abilities.health, member.abilities.mana],
        'the living are whole',
      );
    assert(
      party.every((member) => alive(member) || member.purse === 0),
      'the fallen keep no purse',
    );
  };

  const checks = {
    hourPassed: beginsHour,
    battleStarted(event) {
      beginsHour(event);
      totals.battles++;
      [monsters, round, waiting] = [event.monsters.map((view) => enlist(view, 'monsters')), 0, new Set()];
      for (const member of party) Object.assign(member, { closers: [], wards: new Map() });
    },
    roundStarted(event) {
      assert(![...waiting].some(alive), 'every living fighter acted in the last round');
      assert(party.some(alive) && monsters.some(alive), 'a battle ends when a side is dead');
      assert.equal(event.round, ++round);
      totals.rounds++;
      waiting = new Set([...party, ...monsters].filter(alive));
    },
    closed(event) {
      const actor = acts(event.actor);
      isFree(actor);
      assert(isCommanded || actor.kind !== 'Rogue', 'a Rogue shoots for as long as it can');
      aims(actor, event.target).closers.push(actor);
    },
    attacked(event) {
      const actor = acts(event.actor);
      const target = aims(actor, event.target);
      if (event.range === 'ranged') reachesOut(actor);
      else
        assert(
          target.closers.includes(actor) || actor.closers.includes(target),
          'closing takes a round first',
        );
      assert.equal(
        event.roll <= event.needed,
        ['hit', 'critical'].includes(event.outcome),
        'the roll decides',
      );
      assert(event.roll <= event.needed || event.damage === 0);
      lands(actor, event);
    },
    spellCast(event) {
      const actor = acts(event.actor);
      const isWard = ['barrier', 'armor', 'veil'].includes(event.effect);
      const targets = event.targets.map((target) => aims(actor, target, isWard));
      reachesOut(actor);
      actor.mana -= event.cost;
      assert.equal(event.mana, actor.mana);
      assert(actor.mana >= 0, 'mana never goes below 0');
      assert.equal(event.roll <= event.needed, Boolean(event.blows ?? event.ward), 'the roll decides');
      assert(
        isCommanded || event.effect !== 'blast' || targets.length >= 3,
        'an area spell is kept for a group',
      );
      for (const target of isWard ? targets : []) {
        assert(!(target.wards.get(event.spell) >= round), 'a ward is not cast twice on one target');
        if (event.ward) target.wards.set(event.spell, event.ward.lastRound);
      }
      event.blows?.forEach((blow) => lands(actor, blow));
      actor.health += event.healed ?? 0;
      assert(actor.health <= actor.abilities.health);
    },
    exhausted: (event) => lands(undefined, event),
    died({ fighter, side }) {
      assert.equal(fighters.get(fighter.id).health, 0);
      if (side === 'monsters') totals.monstersSlain++;
    },
    battleWon: ({ rounds }) => assert(!monsters.some(alive) && party.some(alive) && rounds === round),
    coinsDivided({ coins, from, shares }) {
      const amounts = shares.map((share) => share.coins);
      assert.equal(
        amounts.reduce((sum, amount) => sum + amount),
        coins,
        'no coin is made or lost',
      );
      assert(
        Math.max(...amounts) - Math.min(...amounts) <= 1 && amounts.every(Number.isInteger),
        'shares are even',
      );
      assert.deepEqual(
        new Set(shares.map(({ id }) => fighters.get(id))),
        new Set(party.filter(alive)),
        'all the living share',
      );
      for (const share of shares) {
        fighters.get(share.id).purse += share.coins;
        assert.equal(share.purse, fighters.get(share.id).purse);
      }
      if (from) {
        const fallen = fighters.get(from.id);
        fallen.purse -= coins;
        assert(!alive(fallen) && fallen.purse === 0, 'a whole purse of the fallen');
      } else totals.coinsFound += coins;
    },
    potionDrunk({ drinker, ability, gain, value }) {
      assert(
        alive(fighters.get(drinker.id)) && fighters.get(drinker.id).abilities[ability] > 0,
        'a potion goes to one who can use it',
      );
      fighters.get(drinker.id).abilities[ability] += gain;
      assert.equal(value, fighters.get(drinker.id).abilities[ability]);
      totals.potions++;
    },
    partyRested: ({ members: rested }) =>
      rested.forEach(({ id, health, mana }) => Object.assign(aims(party[0], { id }, true), { health, mana })),
    partyWiped({ coinsLost }) {
      assert(!party.some(alive));
      for (const member of party) [totals.coinsLost, member.purse] = [totals.coinsLost + member.purse, 0];
      assert.equal(coinsLost, totals.coinsLost);
    },
  };
  for (const event of events) checks[event.type]?.(event);

  const total = (group, name) => group.reduce((sum, member) => sum + member[name], 0);
  const survivors = party.filter(alive).length;
  const byType = Object.entries({
    warrior: 'Warrior',
    rogue: 'Rogue',
    offensiveMage: 'Offensive Mage',
    defensiveMage: 'Defensive Mage',
  }).flatMap(([type, kind]) => {
    const group = party.filter((member) => member.kind === kind);
    const books = {
      SetOut: group.length,
      Died: group.length - group.filter(alive).length,
      Dealt: total(group, 'dealt'),
      Taken: total(group, 'taken'),
      Prevented: total(group, 'prevented'),
    };
    return Object.entries(books).map(([name, value]) => [type + name, value]);
  });
  return {
    ...totals,
    ...Object.fromEntries(byType),
    survivors,
    anyDeath: survivors < party.length,
    wiped: survivors === 0,
    coinsHeld: total(party, 'purse'),
  };
}
