// Humans who run from the nearest zombie that they can see, and wander when they see none.
import { param } from '@sims/core';
import { extendOutbreak, Human } from '@sims/zombie-sim';

class WaryHuman extends Human<{ params: { sight: number } }> {
  protected override walk(range: number): number {
    const zombie = this.nearest('zombies', this.world.params.sight);
    // From a zombie on the same cell, any way is as good as another.
    if (!zombie || zombie.distance === 0) return super.walk(range);
    return this.go(-zombie.dx, -zombie.dy, range);
  }
}

export default extendOutbreak({
  id: 'fleeing',
  rulesVersion: 1,
  Human: WaryHuman,
  params: param.group('An outbreak with wary humans', {
    sight: param.integer('Steps at which a human sees a zombie', { default: 4, min: 0 }),
  }),
  fork: 'copy',
});
