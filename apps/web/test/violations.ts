import axe from 'axe-core';
import { expect } from 'vitest';

/** All that axe-core finds, of any impact, on a page of Playwright's or of Puppeteer's. */
export async function violationsOn(page) {
  if (!(await page.evaluate('"axe" in globalThis'))) await page.evaluate(`${axe.source};0`);
  const { violations, passes } = JSON.parse(
    await page.evaluate('axe.run({ resultTypes: ["violations"] }).then(JSON.stringify)'),
  );
  expect(passes.map(({ id }) => id)).toContain('color-contrast');
  return violations.map(({ id, nodes }) => [id, nodes[0].html, nodes[0].failureSummary]);
}
