import { expect, it } from 'vitest';
import { actionsOn, button, closing, describeInBrowser, eventually, stat } from './browser';

async function tabTo(page, selector) {
  for (let presses = 0; presses < 50; presses++) {
    await page.keyboard.press('Tab');
    if (await page.locator(`${selector}:focus`).count()) return;
  }
  throw new Error(`Tab never reaches ${selector}.`);
}

describeInBrowser('the keyboard', (site) => {
  it('plays Halloween by keyboard, and says each turn aloud', async () => {
    const page = await site.open('#/halloween?seed=7&player.health.min=1000&player.health.max=1000');
    await tabTo(page, '.home-tile');
    for (const key of ['ArrowRight', 'ArrowDown']) await page.keyboard.press(key);
    await tabTo(page, '.weapon');
    await page.keyboard.press('Enter');
    await eventually(() => page.locator('.unseen[role=status]').textContent()).toMatch(/Kiss/);
    expect(await actionsOn(page)).toEqual(['east', 'south', 'attack 1']);
  });

  it('throws slots 1 to 10 by their digits, until clear with Shift, and undoes with U', async () => {
    const page = await site.open('#/halloween?seed=7&player.health.min=9000&player.health.max=9000');
    for (const key of ['4', '0', 'Shift+Digit1', 'u', '1']) await page.keyboard.press(key);
    expect(await actionsOn(page)).toEqual(['attack 4', 'attack 10', 'attack 1']);
  });

  it('leaves the keys alone in a field', async () => {
    const page = await site.open('#/halloween?seed=7');
    await page.getByRole('spinbutton').press('2');
    await page.locator('#param-rows').press('ArrowRight');
    expect(await actionsOn(page)).toEqual([]);
  });

  it('throws once for a key or an Enter that is held down', async () => {
    const page = await site.open('#/maze?seed=7&actions=down&roundDamage=1');
    const hold = async (key) => {
      for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down(key);
      await page.keyboard.up(key);
    };
    await hold('1');
    await button(page, /^Paper/).focus();
    await hold('Enter');
    expect(await actionsOn(page)).toEqual(['down', 'rock', 'paper']);
    expect(await stat(page, 'Duels')).toBe('1');
  });

  it('plays the maze to its end by Tab and Enter, without losing the focus', async () => {
    const page = await site.open('#/maze?seed=7');
    await tabTo(page, 'button:has-text("Show the odds")');
    await page.keyboard.press('Space');
    const next = page.locator('.choice.hinted').or(closing(page));
    for (await next.waitFor(); !(await closing(page).isVisible()); await next.waitFor()) {
      await tabTo(page, '.choice.hinted');
      await page.keyboard.press('Enter');
      await page.locator('.stage:focus-within').waitFor();
      await button(page, 'Show the odds').focus();
    }
    expect((await actionsOn(page)).length).toBeGreaterThan(2);
  });
});
