// A bite that takes three timesteps to turn. Until then the bitten walk among the rest.
import { param } from '@sims/core';
import { extendOutbreak, Human } from '@sims/zombie-sim';

class SickeningHuman extends Human<{ params: { incubation: number }; column: 'turnsAt' }> {
  /** A second bite hurries nothing. */
  override takeBite(): void {
    const { timestep, params } = this.world;
    if (this.get('turnsAt') === 0) this.set('turnsAt', timestep + params.incubation);
  }

  override settle(): void {
    if (this.get('turnsAt') === this.world.timestep) super.takeBite();
    super.settle();
  }
}

export default extendOutbreak({
  id: 'slow-bite',
  rulesVersion: 1,
  Human: SickeningHuman,
  columns: { turnsAt: Int32Array },
  params: param.group('An outbreak with a slow bite', {
    incubation: param.integer('Timesteps from a bite to the turning', { default: 3, min: 0, max: 1000 }),
  }),
  metrics: {
    sick: {
      kind: 'number',
      meaning: 'Humans who are bitten, and have not turned yet',
      measure: (outbreak) => outbreak.view().humans.turnsAt.filter((timestep) => timestep > 0).length,
    },
  },
  fork: 'copy',
});
