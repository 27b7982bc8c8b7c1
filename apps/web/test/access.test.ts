import { expect, it } from 'vitest';
import { actionsOn, closing, describeInBrowser, eventually, violationsOn } from './browser';

const LOOKS = [
  { colorScheme: 'light', viewport: { width: 1280, height: 800 } },
  { colorScheme: 'dark', viewport: { width: 360, height: 740 } },
];
const LINKS = [
  '#/',
  '#/mase',
  '#/halloween?seed=7&actions=east,attack+1',
  '#/halloween?seed=7',
  '#/maze?seed=7',
  '#/maze?seed=7&actions=down,rock',
  '#/rpg?seed=7&actions=next*6',
  '#/zombie?seed=7&actions=next*30',
];

async function tabTo(page, selector) {
  for (let presses = 0; presses < 50; presses++) {
    await page.keyboard.press('Tab');
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  throw new Error(`Tab never reaches ${selector}.`);
}

describeInBrowser('access', (site) => {
  for (const look of LOOKS) {
    it.each(LINKS)(
      `%s fits ${look.viewport.width} pixels, ${look.colorScheme}, with no fault for axe`,
      async (link) => {
        const page = await site.open(link, { ...look, reducedMotion: 'reduce' });
        expect(await violationsOn(page)).toEqual([]);
        expect(await page.evaluate('document.documentElement.scrollWidth')).toBeLessThanOrEqual(
          look.viewport.width,
        );
      },
    );
  }

  it('plays Halloween by keyboard, and says each turn aloud', async () => {
    const page = await site.open('#/halloween?seed=7&player.health.min=1000&player.health.max=1000');
    await tabTo(page, '.home-tile');
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await tabTo(page, '.weapon');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.unseen[role=status]').textContent()).toMatch(/Kiss/);
    expect(await actionsOn(page)).toEqual(['east', 'south', 'attack 1']);
  });

  it('plays the maze to its end by keyboard', async () => {
    const page = await site.open('#/maze?seed=7');
    await tabTo(page, 'button:has-text("Show the odds")');
    await page.keyboard.press('Space');
    while (!(await closing(page).isVisible())) {
      await tabTo(page, '.choice.hinted');
      await page.keyboard.press('Enter');
      await page.locator('.stage :focus').waitFor();
      await page.getByRole('button', { name: 'Show the odds' }).focus();
    }
    expect((await actionsOn(page)).length).toBeGreaterThan(2);
  });
});
