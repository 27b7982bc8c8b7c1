// The chain of observers, without a model: a monster tells its home, and the home tells the neighbourhood.
import { Ghoul, Home, Neighborhood, NerdBombs, Zombie } from '@sims/halloween';

const zombie = new Zombie({ id: 1, health: 50 });
const ghoul = new Ghoul({ id: 2, health: 80 });
const home = new Home({ row: 1, column: 1 }, [zombie, ghoul]);
const street = new Neighborhood(1, 1, [home]);

street.events.on('residentTurned', ({ monster, home }) => {
  console.log(`The ${monster.kind} is a Person again. Hostiles left: ${home.hostiles}.`);
});

const bombs = new NerdBombs();
home.takeThrow(bombs, 40);
home.takeThrow(bombs, 40);
