import { expect, test } from '@jest/globals';
import { eventually } from '../support/harness.ts';
import { button, command, gate, loseAnswer, PHONE, PHOTO, replyBox, see } from './browser.ts';
import { inChromium } from './setup.ts';

inChromium('what the console keeps', (site) => {
  test('a reply survives Escape and a reload, and the list survives Back', async () => {
    const tenant = site.tenant();
    for (const id of ['T-1', 'T-2', 'T-3', 'T-4']) await tenant.ticket(id, 'Hello');
    const page = await tenant.signIn('lee', { at: '/overview', viewport: { width: 1200, height: 240 } });
    await button(page, '7 days').click();
    await page.reload();
    expect(await button(page, '7 days').getAttribute('aria-pressed')).toBe('true');

    await page.route('**/v1/tickets{,?cursor*}', (route) => {
      const url = new URL(route.request().url());
      url.searchParams.set('limit', '2');
      return route.continue({ url: url.href });
    });
    await page.goto(new URL('#/tickets', page.url()).href);
    await button(page, 'Load more').click();
    const oldest = page.getByRole('link', { name: 'T-1' });
    await oldest.scrollIntoViewIfNeeded();
    const place = await oldest.boundingBox();
    await oldest.click();
    await replyBox(page).waitFor();
    await page.goBack();
    expect(await oldest.boundingBox()).toEqual(place);

    await oldest.click();
    await replyBox(page).fill('A long and careful answer');
    await page.keyboard.press('Escape');
    await page.reload();
    await replyBox(page).press('Control+Enter');
    await see(page.getByRole('region', { name: 'Timeline' }), 'A long and careful answer');
    await eventually(async () => (await replyBox(page).inputValue()) === '');
  });

  test('after Back, the kept list is brought up to date without taking the focus from its row', async () => {
    const tenant = site.tenant();
    for (const id of ['T-1', 'T-2']) await tenant.ticket(id, 'Hello');
    const page = await tenant.signIn('lee', { at: '/tickets' });
    const links = page.getByRole('table').getByRole('link');
    await links.filter({ hasText: 'T-1' }).click();
    await replyBox(page).waitFor();
    await tenant.ticket('T-3', 'Hello');

    const line = gate();
    await page.route('**/v1/tickets', (route) => line.promise.then(() => route.continue()));
    await page.goBack();
    await links.filter({ hasText: 'T-2' }).focus();
    line.resolve();
    await see(links, 'T-3');
    expect(await links.allTextContents()).toEqual(['T-3', 'T-2', 'T-1']);
    expect(await page.locator(':focus').allTextContents()).toEqual(['T-2']);
  });

  test('the playground delivers a suggestion once after a lost answer, and survives a reload', async () => {
    const page = await site.tenant('acme').signIn('lee', { ...PHONE, at: '/playground' });
    const suggestion = 'Please send order A-1002 to 5 Quay Road, Bath';
    const log = page.getByRole('log');
    await loseAnswer(page, '**/playground/messages');
    await button(page, suggestion).click();
    await see(page, 'may or may not have counted');
    await page.reload();
    await Promise.all([page.waitForResponse('**/playground/messages'), button(page, suggestion).click()]);
    await page.reload();
    await button(page, 'Confirm').waitFor();
    expect(await log.locator('.from-customer').count()).toBe(1);
    expect((await log.boundingBox()).height).toBeGreaterThan(220);
    await command(page, 'Confirm');
    await see(log, 'Done:');
    expect(site.shop.changes().addressChanges).toHaveLength(1);
  });

  test('the playground names its stand-in, and shows a photo, a held reply and the ending', async () => {
    const tenant = site.tenant('acme');
    const page = await tenant.signIn('lee', { at: '/playground' });
    const log = page.getByRole('log');
    await see(page, 'A stand-in answers here');
    await page.getByLabel('Play as').selectOption('Bo at the store');
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'tank.png', mimeType: 'image/png', buffer: PHOTO });
    await page.getByRole('textbox', { name: 'Message' }).fill('Where is my money?');
    await page.keyboard.press('Enter');
    await log.getByRole('img', { name: 'tank.png' }).waitFor();
    await see(log, 'A reply is held');
    await command(page, 'Review and send', { Reply: 'It is on its way.' });
    await see(log, 'It is on its way.');

    const [ticket] = await site.client.tickets.list({ customer: 'bo' });
    await site.client.tickets.resolve(ticket, tenant.approver('kim'));
    await see(log, 'This ticket is resolved');
    await button(log, 'Rate 4 of 5').click();
    await see(log, 'You rated it 4 of 5.');
    expect((await site.client.tickets.get(ticket)).rating).toMatchObject({ score: 4 });
  });
});
