// Retakes the README's pictures. Given a folder, it puts every page of the console there instead:
// light, dark and on a phone.
import { startTemporalServer } from '../../src/testing/temporal/server.ts';
import { button, PHONE, see } from './browser.ts';
import { busyDay, PAGES, visit } from './busy-day.ts';
import { startSite } from './site.ts';
import { temporalPicture } from './temporal-picture.ts';

const [folder] = process.argv.slice(2);
const LEE = { name: 'Lee Park', viewport: { width: 1360, height: 820 } };
const WINDOWS = { light: {}, dark: { colorScheme: 'dark' }, phone: PHONE } as const;

const temporal = process.env.TEST_TEMPORAL_ADDRESS ? undefined : await startTemporalServer();
process.env.TEST_TEMPORAL_ADDRESS ??= temporal?.address;
try {
  const site = await startSite();
  const tenant = site.tenant('acme');
  await busyDay(tenant)
    .then(() => (folder ? everyPage(tenant) : frontPage(tenant)))
    .finally(site.stop);
} finally {
  await temporal?.stop();
}
if (!folder) await temporalPicture();

async function frontPage(tenant) {
  const page = await tenant.signIn('lee', { ...LEE, deviceScaleFactor: 2 });
  for (const text of ['Exact arguments', /^Live$/]) await see(page, text);
  await page.screenshot({ path: 'docs/console.png' });
}

async function everyPage(tenant) {
  for (const [look, window] of Object.entries(WINDOWS)) {
    const page = await tenant.signIn('lee', { ...LEE, ...window });
    for (const [path, text] of PAGES) {
      await visit(page, path, text);
      await page.screenshot({ path: `${folder}/${look}${path.replaceAll('/', '-')}.png` });
      if (path !== '/approvals') continue;
      await button(page, 'Edit').click();
      await page.screenshot({ path: `${folder}/${look}-edit.png` });
      await page.keyboard.press('Escape');
    }
  }
}
