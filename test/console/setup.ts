import { afterAll, afterEach, beforeAll, describe, expect } from '@jest/globals';
import { findChromium } from './browser.ts';
import { type Site, startSite } from './site.ts';

/** A suite with one site for all of its tests, each of which also fails on an error in the page. */
export function inChromium(name: string, suite: (site: Site) => void) {
  const site = {} as Site;
  const installed = findChromium() !== undefined;
  if (!installed)
    process.stderr.write(`\nNo Chromium is installed: skipping the browser tests of ${name}.\n`);
  (installed ? describe : describe.skip)(name, () => {
    beforeAll(async () => void Object.assign(site, await startSite()));
    afterEach(async () => expect(await site.browser.reset()).toEqual([]));
    afterAll(() => site.stop());
    suite(site);
  });
}
