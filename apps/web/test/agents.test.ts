import { zombie } from '@sims/zombie-sim';
import { expect, it } from 'vitest';
import { button, eventually, useChromium } from './browser';

const { site, describeInBrowser } = useChromium();

describeInBrowser('an agent on the map', () => {
  it('shows its fields at a tap, and is followed as it moves', async () => {
    const run = zombie.create({ seed: 1, params: { humans: 1, zombies: 1 } });
    const page = await site.open('#/zombie?seed=1&humans=1&zombies=1', {
      viewport: { width: 390, height: 800 },
      hasTouch: true,
    });
    const fields = page.getByRole('group', { name: 'The picked agents' });
    const map = page.locator('.rings');
    const { width, height } = await map.boundingBox();
    const { humans, ...size } = run.view();
    const tap = (x, y) =>
      map.tap({
        position: { x: ((x + 0.5) / size.width) * width, y: (1 - (y + 0.5) / size.height) * height },
      });
    const shown = async () => (await fields.locator('dd').allTextContents()).slice(0, 4);
    const fieldsOf = ({ id, x, y }) => [id[0], 'human', x[0], y[0]].map(String);

    await tap(humans.x[0], humans.y[0]);
    await eventually(shown).toEqual(fieldsOf(humans));
    await button(page, 'Step').tap();
    run.step('next');
    expect(fieldsOf(run.view().humans)).not.toEqual(fieldsOf(humans));
    await eventually(shown).toEqual(fieldsOf(run.view().humans));

    await tap(0, 0);
    await eventually(() => fields.textContent()).toMatch(/^No agent is there/);
  });
});
