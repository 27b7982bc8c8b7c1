import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumFor } from '../../../scripts/chromium.mjs';
import { hostFolder, STOCK_SITE } from './host-folder';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const CLI = here('../../cli/dist/main.js');

/** One Chromium for a file's tests, against the built files under a sub-path. A console error or an outside request fails one. */
export function useChromium() {
  const executablePath = chromiumFor('the playground');
  return {
    site: executablePath && useSite(executablePath),
    describeInBrowser: describe.skipIf(!executablePath),
  };
}

function useSite(executablePath) {
  let browser, folder, home;
  const contexts = [];
  const faults = [];
  const stops = [];

  async function host(outDir) {
    const { address, stop } = await hostFolder(outDir);
    stops.push(stop);
    return address;
  }

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'sims web '));
    symlinkSync(here('../node_modules'), join(folder, 'node_modules'));
    home = await host(STOCK_SITE);
    browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  });

  afterEach(async () => {
    await Promise.all(contexts.splice(0).map((context) => context.close()));
    expect(faults.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await browser?.close();
    await Promise.all(stops.map((stop) => stop()));
    rmSync(folder, { recursive: true });
  });

  return {
    /** A new visitor, with nothing stored. `prepare` is given the browser's context before any page opens. */
    async open(link, { prepare, ...options } = {}) {
      const address = new URL(link, home);
      const context = await browser.newContext({ reducedMotion: 'reduce', ...options });
      contexts.push(context);
      context.on('request', (request) => {
        if (/^(https?|wss?):/.test(request.url()) && !request.url().startsWith(new URL('.', address).href))
          faults.push(request.url());
      });
      context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      context.on('weberror', (error) => faults.push(error.error().message));
      await prepare?.(context);
      return openTab(context, address.href);
    },
    sims: (args, input) =>
      execFileSync(process.execPath, [CLI, ...args], {
        cwd: folder,
        stdio: 'pipe',
        input,
        encoding: 'utf8',
      }),
    /** Starts `sims web`, and gives its address. */
    async serve(files) {
      const child = spawn(process.execPath, [CLI, 'web', ...files, '--port', '0'], { cwd: folder });
      stops.push(() => child.kill());
      const [line] = await Promise.race([once(child.stdout, 'data'), once(child, 'close')]);
      if (child.exitCode !== null) throw new Error(`sims web ended with status ${child.exitCode}.`);
      return /http\S+/.exec(line)[0];
    },
    /** The errors in the console so far, which then fail no test. */
    takeFaults: () => faults.splice(0),
    host: (name) => host(join(folder, name)),
    path: (name) => join(folder, name),
    write: (name, text) => writeFileSync(join(folder, name), text),
    read: (name) => readFileSync(join(folder, name), 'utf8'),
  };
}

export async function openTab(context, address) {
  const page = await context.newPage();
  await page.goto(address);
  await page.locator('.sims h1').waitFor();
  return page;
}

export const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
/** Presses a button that makes a long move, which starts a moment later, and waits for its end. */
export async function pressLong(page, name) {
  await button(page, name).click();
  await page.locator('.working .held').waitFor({ state: 'detached' });
}
export const closing = (page) => page.getByRole('region', { name: 'Closing report' });
export const stat = (page, name) => page.locator(`dt:text-is("${name}") + dd`).textContent();
export const eventually = (read) => expect.poll(read, { timeout: 30_000 });

/** The text of the save that the page downloads. */
export async function download(page) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Download save').click()]);
  return readFileSync(await file.path(), 'utf8');
}

export async function upload(page, contents) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Open a save').click(),
  ]);
  await chooser.setFiles({ name: 'game.json', mimeType: 'application/json', buffer: Buffer.from(contents) });
}

export const actionsOn = async (page) => JSON.parse(await download(page)).actions;
