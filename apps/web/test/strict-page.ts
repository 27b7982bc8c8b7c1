// A user's page that plays an outbreak on its own thread, and shows how.
import { Human, zombie } from '@sims/zombie-sim';

let usedClasses = false;
const { move } = Human.prototype;
Human.prototype.move = function () {
  usedClasses = true;
  move.call(this);
};
const { fingerprint } = zombie.create({ seed: 1 }).play().save();
document.querySelector('h1').textContent = JSON.stringify({ usedClasses, fingerprint });
