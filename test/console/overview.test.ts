import { expect, test } from '@jest/globals';
import { accessibilityFaults, button, see } from './browser.ts';
import { inChromium } from './setup.ts';
import { propose } from './store-agent.ts';

inChromium('the overview', (site) => {
  test('seven tickets, two handed over and one rejected, are counted by how they ended', async () => {
    const tenant = site.tenant();
    const { tickets, approvals } = site.client;
    const handoff = () => [propose('handoff', { reason: 'They asked.' })];
    await Promise.all([
      ...['T-1', 'T-2', 'T-3', 'T-4'].map((id) => tenant.ticket(id, 'When do you open?')),
      ...['T-5', 'T-6'].map((id) => tenant.ticket(id, 'A person, please.', handoff())),
    ]);
    await approvals.reject(await tenant.request('A-1', 60_00), tenant.approver('kim'));
    await tickets.wait(tenant.ref('T-A-1'));
    for (const id of ['T-1', 'T-2', 'T-3', 'T-A-1']) await tickets.resolve(tenant.ref(id));
    await tickets.rate(tenant.ref('T-1'), { score: 4 });
    await tenant.write('T-3', 'And on Sundays?');

    const page = await tenant.signIn('lee', { at: '/overview' });
    const panel = (name) => page.getByRole('region', { name });
    await panel('How tickets ended').waitFor();
    expect(await panel('How tickets ended').getByRole('paragraph').allTextContents()).toEqual([
      'Resolved by the agent alone2 · 28.6%',
      'Resolved with a signature or a rejection1 · 14.3%',
      'Resolved with staff0 · 0%',
      'Reopened, and open now1 · 14.3%',
      'Still open3 · 42.9%',
      'Closed without a resolution0 · 0%',
      expect.stringContaining('2 handed over, 1 with a rejected request'),
    ]);
    await see(panel('Why tickets were handed over'), '2 · 100%');
    await see(panel('Ratings'), '4.00 out of 5, from 1 of 7 tickets');
    await see(page, /of 1 wait$/);
    expect(await accessibilityFaults(page)).toEqual([]);

    await button(page, '7 days').click();
    await page.getByLabel('Agent', { exact: true }).selectOption('store');
    await page.getByLabel('Version').selectOption({ index: 1 });
    expect(page.url()).toMatch(/period=7d&agent=store&version=./);
    await page.reload();
    await see(page, '2 of 7 tickets');
    expect(await page.getByLabel('Version').inputValue()).not.toBe('');
    await page.goto(page.url().replace('agent=store', 'agent=shop'));
    await see(page, 'No ticket was opened in this period.');

    await page.getByRole('link', { name: 'Tickets' }).click();
    await see(page, 'When do you open?');
    await page.getByLabel('Search').fill('6000');
    await page.getByRole('link', { name: 'T-1', exact: true }).waitFor({ state: 'detached' });
    await see(page.getByRole('row', { name: 'T-A-1' }), 'Please refund A-1.');
  });
});
