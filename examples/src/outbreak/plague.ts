// A plague that wears humans down while they stand in a crowd.
import { extendOutbreak, Human } from '@sims/zombie-sim';

class SicklyHuman extends Human {
  override move(): void {
    this.lose(10 * this.near('humans', 3).length, 'plague');
    super.move();
  }
}

export default extendOutbreak({
  id: 'plague',
  rulesVersion: 1,
  Human: SicklyHuman,
  causes: { plague: 'the plague' },
  fork: 'copy',
});
