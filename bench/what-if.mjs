// From a first click on Run many, in a page that has finished opening, until the charts of 200 default outbreaks are painted.
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { chromiumFor } from '../scripts/chromium.mjs';
import { describeTimes, here, seeds } from './measure.mjs';

const VISITS = 5;

/** It runs in the page. */
async function timeClick(button) {
  const { document, requestAnimationFrame } = globalThis;
  const nextFrame = () => new Promise(requestAnimationFrame);
  const start = performance.now();
  button.click();
  while (!document.querySelector('.what-if[data-busy=false] img')) await nextFrame();
  const charts = [...document.querySelectorAll('.what-if img')];
  await Promise.all(charts.map((chart) => chart.decode()));
  await nextFrame();
  return { ms: performance.now() - start, charts: charts.length };
}

async function measure(executablePath) {
  const build = { outDir: here('../apps/web/dist') };
  const server = await preview({ configFile: false, build, preview: { host: '127.0.0.1', port: 0 } });
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  try {
    const visits = [];
    for (const seed of seeds(VISITS)) {
      const page = await browser.newPage();
      await page.goto(`http://127.0.0.1:${server.httpServer.address().port}/#/zombie?seed=${seed}`, {
        waitUntil: 'networkidle',
      });
      visits.push(await page.getByRole('button', { name: 'Run many' }).evaluate(timeClick));
      await page.close();
    }
    console.log(`200 default outbreaks in ${visits[0].charts} charts: ${describeTimes(visits)}.`);
  } finally {
    await browser.close();
    await server.close();
  }
}

const executablePath = chromiumFor('Run many');
if (executablePath) await measure(executablePath);
