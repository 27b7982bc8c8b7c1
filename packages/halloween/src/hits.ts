// What a throw did, for its event. That event comes before those of the monsters that the throw turns.
import type { EventSink, TypedEvent } from '@sims/core';
import type { Home } from './entities/home';
import { healthAfter, type Monster, type MonsterEvent } from './entities/monster';
import type { Weapon } from './entities/weapon';
import type { Hit } from './events';

const hostilesOf = ({ residents }: Home): Monster[] => residents.filter(({ hostile }) => hostile);

/** Under the stock rules it is known before the throw. */
export function foreseeHits(home: Home, weapon: Weapon, force: number): Hit[] {
  return hostilesOf(home).map((monster) => {
    const damage = monster.damageFrom(weapon, force);
    return { id: monster.id, kind: monster.kind, damage, health: healthAfter(monster.health, damage) };
  });
}

/** A mod's throw may do anything, so it is made, and watched. */
export function watchHits(home: Home, weapon: Weapon, force: number): Hit[] {
  const damages = new Map(hostilesOf(home).map((monster) => [monster, 0]));
  const watcher = {
    notify(event: MonsterEvent): void {
      if (event.type !== 'healed') damages.set(event.monster, damages.get(event.monster)! + event.damage);
    },
  };
  for (const monster of damages.keys()) monster.events.attach(watcher);
  home.takeThrow(weapon, force);
  for (const monster of damages.keys()) monster.events.detach(watcher);
  return Array.from(damages, ([{ id, kind, health }, damage]) => ({ id, kind, damage, health }));
}

/** A sink that can hold back what follows from an action, until the action itself has been told. */
export class OrderedEvents<Event extends TypedEvent> implements EventSink<Event> {
  private held: Event[] | undefined = undefined;

  constructor(private readonly events: EventSink<Event>) {}

  get listening(): boolean {
    return this.events.listening;
  }

  emit(event: Event): void {
    if (this.held) this.held.push(event);
    else this.events.emit(event);
  }

  /** Sends the event that `act` gives, and then those that came while it ran. */
  emitFirst(act: () => Event): void {
    const held: Event[] = [];
    this.held = held;
    const first = act();
    this.held = undefined;
    for (const event of [first, ...held]) this.events.emit(event);
  }
}
