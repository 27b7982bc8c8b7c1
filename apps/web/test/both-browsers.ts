import { spawnSync } from 'node:child_process';
import { launch } from 'puppeteer-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumFor } from '../../../scripts/chromium.mjs';
import { isRelease } from '../../../scripts/tier.mjs';
import { hostFolder, STOCK_SITE } from './host-folder';

/**
 * Tests of the stock site in Chromium, in light colours, and for a release in Firefox too, in dark ones.
 * Playwright drives only a Firefox of its own, so these use Puppeteer. A console error fails one.
 */
export function describeInBothBrowsers(title, tests) {
  const browsers = [
    {
      browser: 'chrome',
      executablePath: chromiumFor(title),
      args: ['--no-sandbox', '--disable-gpu', '--force-prefers-reduced-motion'],
    },
    {
      browser: 'firefox',
      executablePath: isRelease && firefox(),
      extraPrefsFirefox: {
        'layout.css.prefers-color-scheme.content-override': 0,
        'ui.prefersReducedMotion': 1,
      },
    },
  ];
  for (const options of browsers)
    describe.skipIf(!options.executablePath)(`${title}, in ${options.browser}`, () =>
      tests(useVisits(options)),
    );
}

function firefox() {
  const path = spawnSync('which', ['firefox-esr'], { encoding: 'utf8' }).stdout?.trim();
  if (path) return path;
  if (process.env.SIMS_ALL_TESTS)
    throw new Error('firefox-esr is not installed, so the pages cannot be tested in it.');
  process.stderr.write('The tests in Firefox are left out, because firefox-esr is not installed.\n');
}

/**
 * Gives a function that opens a link for a new visitor, or in a new tab of the one who has the page `beside`.
 * `script` runs before each page that the tab loads.
 */
function useVisits(options) {
  let browser, site;
  const [contexts, faults] = [[], []];
  beforeAll(async () => {
    [browser, site] = await Promise.all([launch(options), hostFolder(STOCK_SITE)]);
  });
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.stop()]));

  return async (link, viewport, { beside, script } = {}) => {
    const context = beside?.browserContext() ?? (await browser.createBrowserContext());
    if (!beside) contexts.push(context);
    const page = await context.newPage();
    page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
    page.on('pageerror', (error) => faults.push(error.message));
    await page.setViewport(viewport);
    if (script) await page.evaluateOnNewDocument(script);
    await page.goto(site.address + link);
    await page.waitForSelector('.sims h1');
    return page;
  };
}

export const textOf = (page, selector) => page.$eval(selector, (one) => one.textContent);
export const press = (page, label) => page.locator(`button::-p-text(${label})`).click();

/** Of these selectors, the elements that are not wholly on the screen, or that something covers. */
export function hiddenOf(page, selectors) {
  return page.evaluate((all) => {
    const { document, innerWidth, innerHeight } = globalThis;
    const isSeen = (element) =>
      element.checkVisibility() &&
      [...element.getClientRects()].every(({ left, top, right, bottom }) => {
        const isInside = left >= -1 && top >= -1 && right <= innerWidth + 1 && bottom <= innerHeight + 1;
        return (
          isInside && element.contains(document.elementFromPoint((left + right) / 2, (top + bottom) / 2))
        );
      });
    return all.flatMap((selector) => {
      const found = [...document.querySelectorAll(selector)];
      if (found.length === 0) return `no ${selector}`;
      return found.filter((one) => !isSeen(one)).map((one) => `${selector}: ${one.textContent}`);
    });
  }, selectors);
}
