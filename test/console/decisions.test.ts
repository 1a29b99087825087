import { expect, test } from '@jest/globals';
import { accessibilityFaults, button, command, gate, loseAnswer, PHONE, queueRows, see } from './browser.ts';
import { inChromium } from './setup.ts';

const card = (page) => page.getByRole('article', { name: 'Request' });
const status = (page) => card(page).getByRole('status');
const notices = (page) => page.locator('.toasts');
const section = (page, name) =>
  page.getByRole('navigation', { name: 'Sections' }).getByRole('link', { name });

inChromium('the fate of a decision', (site) => {
  test('a rejection on a slow line shows as on its way, and its refusal reaches its sender on another page', async () => {
    const tenant = site.tenant();
    const request = await tenant.request('A-1', 60_00);
    const page = await tenant.signIn('lee');
    const line = gate();
    await page.route('**/reject', (route) => line.promise.then(() => route.continue()));
    await button(page, 'Reject').click();
    await button(page, 'Sign and reject').click();
    await button(page, 'Close').click();
    await see(status(page), 'Your rejection is being sent');
    expect(await button(page, 'Approve').isDisabled()).toBe(true);

    await section(page, 'Tickets').click();
    await site.client.approvals.approve(request, tenant.approver('kim'));
    line.resolve();
    const told = /Your rejection did not count\. Approved by kim\. Refund \$60\.00/;
    await see(notices(page), told);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.reload();
    await see(notices(page), told);
    await button(page, 'Dismiss').click();
    expect(await notices(page).textContent()).toBe('');
  });

  test('a queued decision is still queued after a reload, and its answer comes on any page', async () => {
    const impatient = await site.serve({ wait: '100ms' });
    try {
      const tenant = site.tenant(undefined, impatient);
      await tenant.request('A-1', 60_00);
      await site.harness.stopWorker();
      const page = await tenant.signIn('lee');
      await command(page, 'Reject');
      await page.reload();
      await see(status(page), 'Your rejection is queued.');
      expect(await button(page, 'Approve').isDisabled()).toBe(true);
      await section(page, 'Overview').click();
      await site.harness.restartWorker();
      await see(notices(page), 'Your rejection counted.');
    } finally {
      await impatient.stop();
    }
  });

  test('a signature after the session ended is said to be lost, and a new login returns to its card', async () => {
    const tenant = site.tenant();
    await tenant.request('A-1', 60_00);
    const { id } = await tenant.request('A-2', 70_00);
    const page = await tenant.signIn('lee', { at: `/approvals/${encodeURIComponent(id)}` });
    await button(page, 'Reject').click();
    await page.getByLabel('Note').fill('Looks like fraud');
    await page.route(
      '**/reject',
      (route) =>
        page
          .context()
          .clearCookies()
          .then(async () => route.fulfill({ response: await route.fetch({ headers: {} }) })),
      { times: 1 },
    );
    await button(page, 'Sign and reject').click();
    await see(page, 'What you last sent did not count');

    await page.goto(await site.server.loginLink({ id: 'lee', roles: ['lead'], tenants: [tenant.name] }));
    await see(status(page), 'Your rejection did not count. Your session had ended.');
    await see(card(page), 'on order A-2');
    await command(page, 'Reject');
    expect(await site.client.approvals.get(id)).toMatchObject({
      status: 'rejected',
      note: 'Looks like fraud',
    });
  });

  test.each([
    ['one', 60_00],
    ['two', 600_00],
  ])(
    'a lost answer and a second try with a note: the first counted, of %s needed',
    async (_needed, cents) => {
      const tenant = site.tenant();
      const { id } = await tenant.request('A-1', cents);
      const page = await tenant.signIn('lee');
      await loseAnswer(page, '**/approve');
      await button(page, 'Approve').click();
      await button(page, 'Sign and approve').click();
      await see(page.getByRole('dialog'), 'may or may not have counted');
      await page.getByLabel('Note').fill('Second try');
      await button(page, 'Sign and approve').click();

      await see(status(page), 'Your approval counted. That was your first try.');
      const { signatures } = await site.client.approvals.get(id);
      expect(signatures.map(({ by, note }) => [by.id, note])).toEqual([['lee', undefined]]);
    },
  );

  test("the count is of what waits for this person, and a colleague's edit is said to void a signature", async () => {
    const tenant = site.tenant();
    const request = await tenant.request('A-1', 600_00);
    const support = await tenant.signIn('sam', { roles: ['support'] });
    const page = await tenant.signIn('lee');
    await see(section(page, 'Approvals'), /^1$/);
    await command(page, 'Approve');
    await see(queueRows(page), '1 of 2 signed, by you');
    await section(page, 'Approvals').getByText('1').waitFor({ state: 'detached' });
    await see(support, 'Nothing is waiting for you');
    expect(await section(support, 'Approvals').textContent()).toBe('Approvals');

    await section(page, 'Tickets').click();
    await site.client.approvals.edit(request, {
      ...tenant.approver('kim'),
      input: { orderId: 'A-1', cents: 550_00 },
    });
    await see(notices(page), 'Your signature was not used. Edited by kim.');
    await notices(page).getByRole('link').click();
    await see(status(page), 'Your signature was not used.');
    await see(status(page), 'It still needs signing.');
    expect(tenant.refunds()).toEqual([]);
  });

  test('the keyboard alone works a queue: in capitals, after a decision, and into the next page', async () => {
    const tenant = site.tenant();
    for (const orderId of ['A-1', 'A-2', 'A-3']) await tenant.request(orderId, 60_00);
    const page = await tenant.signIn('lee');
    await page.route('**/v1/approvals?mine*', (route) =>
      route.continue({ url: `${route.request().url()}&limit=2` }),
    );
    await page.reload();
    await button(page, 'Load more').waitFor();
    await queueRows(page).first().click();
    await see(card(page), 'on order A-1');
    await page.keyboard.press('J');
    await see(card(page).getByRole('heading'), 'on order A-2');
    await page.keyboard.press('J');
    await see(card(page).getByRole('heading'), 'on order A-3');
    await page.keyboard.press('R');
    await see(page, 'Reject this action?');
    await page.keyboard.press('Enter');
    await see(status(page), 'Your rejection counted.');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.keyboard.press('K');
    await see(card(page).getByRole('heading'), 'on order A-2');
    expect(await page.locator(':focus').textContent()).toContain('on order A-2');
  });

  test('on a phone, a long note leaves the card readable', async () => {
    const tenant = site.tenant();
    const request = await tenant.request('A-1', 60_00);
    await site.client.approvals.reject(request, {
      ...tenant.approver('kim'),
      note: 'Not this time. '.repeat(84),
    });
    const page = await tenant.signIn('lee', { ...PHONE, at: `/approvals/${encodeURIComponent(request.id)}` });
    await see(card(page), 'Not this time.');
    expect((await page.locator('.sheet-scroll').boundingBox()).height).toBeGreaterThan(400);
  });
});
