import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import axe from 'axe-core';
import { type BrowserContextOptions, chromium, type Locator, type Page } from 'playwright-core';
import { eventually } from '../support/harness.ts';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome'];
const MAC = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export const PHONE = { viewport: { width: 375, height: 740 }, isMobile: true, hasTouch: true };

export function findChromium() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  return process.env.CHROMIUM ?? [...candidates, MAC].find((path) => existsSync(path));
}

export async function startBrowser() {
  const executablePath = findChromium();
  if (!executablePath) throw new Error('No Chromium is installed. Install it, or name it in CHROMIUM.');
  const browser = await chromium.launch({ executablePath });
  const faults: string[] = [];
  return {
    /** A window with cookies of its own. */
    async open(url: string, options: BrowserContextOptions = {}) {
      const context = await browser.newContext({
        viewport: { width: 1360, height: 820 },
        locale: 'en-GB',
        ...options,
      });
      context.setDefaultTimeout(90_000);
      const page = await context.newPage();
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('console', (message) => {
        // A refused request is logged too, and many tests want one.
        const refused = message.text().startsWith('Failed to load resource');
        if (message.type() === 'error' && !refused) faults.push(message.text());
      });
      await page.goto(url);
      return page;
    },
    /** Closes every window, and gives their uncaught errors and breaches of the content security policy. */
    async reset() {
      await Promise.all(browser.contexts().map((context) => context.close()));
      return faults.splice(0);
    },
    close: () => browser.close(),
  };
}

export const see = (within: Page | Locator, text: string | RegExp) =>
  within.getByText(text).filter({ visible: true }).first().waitFor();

export const button = (within: Page | Locator, name: string) =>
  within.getByRole('button', { name, exact: true });

export const group = (within: Page | Locator, name: string) =>
  within.getByRole('group', { name, exact: true });

export const queueRows = (page: Page) => page.getByRole('region', { name: 'Queue' }).getByRole('link');

/** Presses a button, fills in the dialog that it opens, confirms, and waits for the dialog to close. */
export async function command(page: Page, name: string, fields: Record<string, string> = {}) {
  await button(page, name).click();
  const dialog = page.getByRole('dialog');
  for (const [label, text] of Object.entries(fields)) await dialog.getByLabel(label).first().fill(text);
  await dialog.getByRole('button').last().click();
  await dialog.waitFor({ state: 'detached' });
}

/** Everything that axe finds, of any severity: by all of its rules, or by those named. */
export async function accessibilityFaults(page: Page, rules?: readonly string[]) {
  await page.getByRole('progressbar').first().waitFor({ state: 'detached' });
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(axe.source);
  const options = { resultTypes: ['violations'], preload: false, runOnly: rules };
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(options)})`);
  return violations.flatMap(({ id, impact, nodes }) => nodes.map(({ html }) => `${impact} ${id}: ${html}`));
}

/** The next such request reaches the server, and its answer never reaches the page. */
export const loseAnswer = (page: Page, url: string) =>
  page.route(url, (route) => route.fetch().then(() => route.abort()), { times: 1 });

export function gate() {
  let resolve = () => {};
  const promise = new Promise<void>((open) => (resolve = open));
  return { promise, resolve };
}

export const replyBox = (page: Page) => page.getByRole('textbox', { name: 'Reply to the customer' });

/** Writes to the customer, and waits until the box is empty again. */
export async function reply(page: Page, text: string) {
  await replyBox(page).fill(text);
  await button(page, 'Send reply').click();
  await eventually(async () => (await replyBox(page).inputValue()) === '');
}

/** A PNG of one blue pixel. */
export const PHOTO = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);
