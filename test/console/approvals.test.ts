import { expect, test } from '@jest/globals';
import { button, command, group, loseAnswer, PHOTO, queueRows, see } from './browser.ts';
import { inChromium } from './setup.ts';
import { propose } from './store-agent.ts';

const card = (page) => page.getByRole('article', { name: 'Request' });
const status = (page) => card(page).getByRole('status');

inChromium('approvals', (site) => {
  test('a chat raises a request, and approving it by keyboard refunds once', async () => {
    const page = await site.tenant('acme').signIn('lee', { at: '/playground' });
    await page.getByRole('textbox', { name: 'Message' }).fill('Please refund $60 on order A-1001');
    await page.keyboard.press('Enter');
    await see(card(page), 'Refund $60.00 on order A-1001 to Visa 4242');
    await see(page.getByRole('log'), 'This needs a signature first');
    expect(site.shop.changes().refunds).toEqual([]);

    await card(page).getByRole('heading', { level: 2 }).click();
    await page.keyboard.press('a');
    await see(page, 'Approve this action?');
    await page.keyboard.press('Enter');
    await see(status(page), 'Your approval counted.');
    await see(status(page), 'Done');
    await see(page.getByRole('log'), 'Here is an update');
    expect(site.shop.changes().refunds).toEqual([{ refundId: 'RF-1', orderId: 'A-1001', cents: 60_00 }]);

    await button(page, 'Please send order A-1002 to 5 Quay Road, Bath').click();
    await see(status(page), 'Waiting for customer. You cannot sign this one.');
    await command(page, 'Confirm');
    await see(status(page), 'Done');
    expect(site.shop.changes().addressChanges).toEqual([{ orderId: 'A-1002', address: '5 Quay Road, Bath' }]);
  });

  test('a card shows what a decision needs, and collects two signatures', async () => {
    const tenant = site.tenant();
    await tenant.ticket('earlier', 'It was late.', [propose('refund', { orderId: 'A-1', cents: 10_00 })]);
    const request = await tenant.request('A-1', 600_00);
    await tenant.request('A-2', 30_00);
    const page = await tenant.signIn('lee', { at: `/approvals/${encodeURIComponent(request.id)}` });

    await see(card(page), /1d 23h left/);
    expect((await group(page, 'Exact arguments').locator('dd').allTextContents()).sort()).toEqual([
      '"A-1"',
      '60000',
    ]);
    expect(await group(page, 'Facts').textContent()).toContain('refundableCents73900');
    expect(await group(page, 'Why it needs a person').textContent()).toMatch(
      /Over 500 dollars.*2 × lead.*Nobody/,
    );
    expect(await group(page, 'Also on this customer or resource').textContent()).toMatch(
      /\$30\.00.*Waiting.*\$10\.00.*Same resource.*Done/,
    );
    expect(await group(page, 'Conversation').textContent()).toContain('Please refund A-1.');
    expect(await page.getByRole('figure').textContent()).toMatch(/Untrusted.*The customer seems sincere/);

    await command(page, 'Approve', { Note: 'Checked the photo' });
    await see(status(page), 'It needs another signature.');
    await see(group(page, 'Why it needs a person'), 'Checked the photo');
    expect(await button(page, 'Approve').isDisabled()).toBe(true);
    expect(tenant.refunds()).toEqual([10_00]);

    await site.client.approvals.approve(request, tenant.approver('kim'));
    await see(status(page), 'Approved by lee and kim.');
    await see(status(page), 'Done');
    expect(tenant.refunds()).toEqual([10_00, 600_00]);
  });

  test('a held key signs nothing, and a signature can be taken back', async () => {
    const tenant = site.tenant();
    const { id } = await tenant.request('A-1', 600_00);
    const page = await tenant.signIn('lee');
    await button(page, 'Approve').focus();
    await page.keyboard.down('Enter');
    await page.getByRole('dialog').waitFor();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await page.getByLabel('Note').fill('On purpose');
    await page.keyboard.press('Enter');
    await command(page, 'Revoke');

    await see(status(page), 'Your revocation counted.');
    expect(await site.client.approvals.get(id)).toMatchObject({
      status: 'revoked',
      signatures: [{ note: 'On purpose' }],
    });
  });

  test('of two approvers who race, one counts, and the other is told who won', async () => {
    const tenant = site.tenant();
    await tenant.request('A-1', 60_00);
    const names = ['lee', 'kim'];
    const pages = await Promise.all(names.map((name) => tenant.signIn(name)));
    for (const page of pages) await button(page, 'Approve').click();
    await Promise.all(pages.map((page) => button(page, 'Sign and approve').click()));
    for (const page of pages) await see(status(page), /Your approval (counted|did not)/);
    for (const page of pages) await see(status(page), 'Done');

    const told = await Promise.all(pages.map((page) => status(page).textContent()));
    const winner = told.findIndex((text) => text.includes('Your approval counted.'));
    expect(told[1 - winner]).toContain(`Your approval did not count. Approved by ${names[winner]}.`);
    expect(tenant.refunds()).toEqual([60_00]);
  });

  test('an edit is typed as money, says what is wrong, and signs only the summary that it has shown', async () => {
    const tenant = site.tenant();
    await tenant.request('A-1', 88_00);
    const page = await tenant.signIn('lee');
    await button(page, 'Edit').click();
    const dialog = page.getByRole('dialog');
    const amount = dialog.getByRole('textbox', { name: 'Amount USD' });
    expect(await amount.inputValue()).toBe('88.00');
    const attempts = {
      '88': 'Nothing is changed',
      '55.505': 'Amount must be written like 1234.00',
      '-5': /^cents: /,
      '900': 'More than is left to refund.',
    };
    for (const [typed, complaint] of Object.entries(attempts)) {
      await amount.fill(typed);
      await page.keyboard.press('Enter');
      await see(dialog.getByRole('alert'), complaint);
    }
    await amount.fill('60.00');
    await page.keyboard.press('Enter');
    await see(dialog.getByRole('status'), 'Refund $60.00 on order A-1');
    await amount.fill('55.50');
    await page.keyboard.press('Enter');
    await see(dialog.getByRole('status'), 'Refund $55.50 on order A-1');
    expect(tenant.refunds()).toEqual([]);

    await button(dialog, 'Edit as JSON').click();
    expect(JSON.parse(await dialog.getByLabel('All arguments').inputValue())).toEqual({
      orderId: 'A-1',
      cents: 5550,
    });
    await dialog.getByLabel('All arguments').press('Control+Enter');
    await see(status(page), 'Your edit counted.');
    await see(status(page), /Done Refund \$55\.50/);
    expect(tenant.refunds()).toEqual([55_50]);
  });

  test('a card shows what the customer has since written in another ticket', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-0', 'An old question.', []);
    const request = await tenant.request('A-1', 60_00);
    await tenant.ticket('T-2', 'Never mind, I will keep it.', []);
    await tenant.ticket('T-3', 'From somebody else.', [], 'ben');
    const page = await tenant.signIn('lee', { at: `/approvals/${encodeURIComponent(request.id)}` });
    const since = group(page, 'Written since, in other tickets');
    await see(since, /T-2.*Never mind, I will keep it/);
    expect(await since.getByRole('link').count()).toBe(1);
  });

  test("a card shows an earlier ticket's rejection, the customer's photo, and facts that have gone stale", async () => {
    const tenant = site.tenant();
    const refund = (cents) => [propose('refund', { orderId: 'A-1', cents })];
    await site.client.approvals.reject(await tenant.request('A-1', 60_00), {
      ...tenant.approver('kim'),
      note: 'Looks like fraud',
    });
    const [first] = (await tenant.ticket('T-2', 'Half, then.', refund(30_00))).requests;
    const [second] = (await tenant.ticket('T-3', 'And the rest.', refund(31_00), 'ben')).requests;
    await tenant.write('T-3', 'See?', [{ name: 'tank.png', data: PHOTO }]);
    const page = await tenant.signIn('lee', { at: `/approvals/${encodeURIComponent(second.id)}` });
    await see(group(page, 'Refused before'), /\$60\.00.*Rejected by kim\. Looks like fraud/);
    await group(page, 'From the customer').getByRole('img', { name: 'tank.png' }).waitFor();
    await see(group(page, 'Facts'), 'From your systems, just now');
    expect(await group(page, 'Facts').textContent()).not.toContain('out of date');

    await site.client.approvals.approve(first, tenant.approver('kim'));
    await see(group(page, 'Facts'), 'These facts are out of date. Since they were read: Refund $30.00');
  });

  test('J and K move through the queue, and R rejects with a note in which letters are only letters', async () => {
    const tenant = site.tenant();
    for (const orderId of ['A-1', 'A-2', 'S-3']) await tenant.request(orderId, 60_00);
    const page = await tenant.signIn('lee');
    await see(card(page), 'on order S-3');
    for (const [key, orderId] of [
      ['j', 'A-1'],
      ['j', 'A-2'],
      ['k', 'A-1'],
    ]) {
      await page.keyboard.press(key);
      await see(card(page).getByRole('heading'), `on order ${orderId}`);
    }
    await page.keyboard.press('r');
    await see(page, 'Reject this action?');
    await page.keyboard.type('jake agreed\n');

    await see(status(page), 'Your rejection counted.');
    const { requests } = await site.client.tickets.get(tenant.ref('T-A-1'));
    expect(requests).toMatchObject([{ status: 'rejected', note: 'jake agreed', decidedBy: { id: 'lee' } }]);
    expect(tenant.refunds()).toEqual([]);
  });

  test('an expired request cannot be signed, even from a page that has not heard of it', async () => {
    const tenant = site.tenant();
    const { id } = await tenant.request('EXP-1', 60_00);
    await site.client.tickets.wait(tenant.ref('T-EXP-1'), {
      until: ({ requests }) => requests[0].status === 'expired',
    });
    const page = await tenant.signIn('lee', { at: `/approvals/${encodeURIComponent(id)}` });
    await see(status(page), 'Expired');
    expect(await button(page, 'Approve').isDisabled()).toBe(true);

    // Wind the page's knowledge back to before the expiry. The decision goes to the real server.
    const session = await (await page.request.get(`${site.server.url}/v1/session`)).json();
    const shown = await (
      await page.request.get(`${site.server.url}/v1/approvals/${encodeURIComponent(id)}`)
    ).json();
    const open = { ...shown, maySign: true, request: { ...shown.request, status: 'open' } };
    await page.route('**/v1/session', (route) => route.fulfill({ json: { ...session, now: new Date(0) } }));
    await page.route('**/v1/approvals/*', (route) => route.fulfill({ json: open }));
    await page.reload();
    await button(page, 'Approve').click();
    await page.unroute('**/v1/approvals/*');
    await button(page, 'Sign and approve').click();

    await see(status(page), /Your approval did not count\. Expired/);
    expect(tenant.refunds()).toEqual([]);
  });

  test('a live update moves no row, no button and no card', async () => {
    const tenant = site.tenant();
    const first = await tenant.request('A-1', 60_00);
    await tenant.request('A-2', 70_00);
    const page = await tenant.signIn('lee');
    await see(card(page), 'on order A-1');
    const second = queueRows(page).filter({ hasText: 'A-2' });
    const places = () => Promise.all([second.boundingBox(), button(page, 'Approve').boundingBox()]);
    const orders = async () =>
      (await queueRows(page).allTextContents()).map((text) => /[AS]-\d/.exec(text)?.[0]);
    const before = await places();

    await tenant.request('S-3', 80_00);
    await site.client.approvals.approve(first, tenant.approver('kim'));
    await see(queueRows(page), 'S-3');
    await see(queueRows(page).first(), 'No longer waiting');
    await see(status(page), 'Done');
    expect(await places()).toEqual(before);
    expect(await orders()).toEqual(['A-1', 'A-2', 'S-3']);
    expect(await card(page).getByRole('heading', { level: 2 }).textContent()).toContain('A-1');

    await button(page, 'Tidy up').click();
    await button(page, 'Tidy up').waitFor({ state: 'detached' });
    expect(await orders()).toEqual(['S-3', 'A-2']);
  });

  test('the queue pages, and narrows by tenant and by role', async () => {
    const [one, other] = [site.tenant(), site.tenant()];
    for (const orderId of ['A-1', 'A-2']) await one.request(orderId, 60_00);
    await other.request('A-3', 60_00);
    await other.ticket('T-4', 'Use a@example.org.', [propose('changeEmail', { email: 'a@example.org' })]);
    const link = await site.server.loginLink({ id: 'lee', roles: ['lead'], tenants: [one.name, other.name] });
    const page = await site.browser.open(link);
    await page.route('**/v1/approvals?mine*', (route) =>
      route.continue({ url: `${route.request().url()}&limit=2` }),
    );
    await page.reload();

    await button(page, 'Load more').click();
    await see(queueRows(page), 'A-3');
    expect(await queueRows(page).count()).toBe(3);
    await page.getByRole('combobox', { name: 'Tenant' }).selectOption(other.name);
    await queueRows(page).filter({ hasText: 'A-1' }).waitFor({ state: 'detached' });
    await button(page, 'All open').click();
    await queueRows(page).filter({ hasText: 'a@example.org' }).click();
    await see(status(page), 'Waiting for support. You cannot sign this one.');
    await see(card(page), 'Written by the customer');
    expect(await queueRows(page).count()).toBe(2);
  });

  test('a decision whose answer is lost can be sent again, and is told that it counted', async () => {
    const tenant = site.tenant();
    await tenant.request('A-1', 60_00);
    const page = await tenant.signIn('lee');
    await loseAnswer(page, '**/approve');
    await button(page, 'Approve').click();
    await button(page, 'Sign and approve').click();
    await see(page.getByRole('dialog'), 'may or may not have counted');
    await button(page, 'Sign and approve').click();

    await see(status(page), 'Your approval counted.');
    await see(status(page), 'Done');
    expect(tenant.refunds()).toEqual([60_00]);
  });

  test('with no worker a decision reads as queued, and gets its answer once one runs', async () => {
    const impatient = await site.serve({ wait: '100ms' });
    try {
      const tenant = site.tenant(undefined, impatient);
      await tenant.request('A-1', 60_00);
      await site.harness.stopWorker();
      const [other, page] = await Promise.all([tenant.signIn('kim'), tenant.signIn('lee')]);
      await command(page, 'Approve');
      await button(other, 'Edit').click();
      await other.getByLabel('Amount').fill('50');
      await button(other, 'Check').click();
      await see(other.getByRole('dialog'), 'Nothing was signed.');
      await other.keyboard.press('Escape');
      await command(other, 'Reject');
      for (const each of [other, page]) await see(status(each), 'is queued.');
      await site.harness.restartWorker();
      await see(status(other), 'Your rejection did not count.');
      await see(status(page), 'Your approval counted.');
      await see(status(page), 'Done');
      expect(tenant.refunds()).toEqual([60_00]);
    } finally {
      await impatient.stop();
    }
  });
});
