import { expect, test } from '@jest/globals';
import { button, command, gate, group, queueRows, see } from './browser.ts';
import { inChromium } from './setup.ts';
import { insist, propose } from './store-agent.ts';

inChromium('tickets and what needs attention', (site) => {
  test('an unknown effect is settled with evidence, and never sent again', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-1', 'Refund L-1.', [propose('refund', { orderId: 'L-1', cents: 15_00 })]);
    const page = await tenant.signIn('lee', { at: '/attention' });
    await see(page, 'nobody knows whether it happened');

    await see(page, 'This tool cannot ask its provider.');
    for (const name of ['Check again', 'Send again'])
      expect(await button(page, name).isDisabled()).toBe(true);

    const dialog = page.getByRole('dialog');
    await button(page, 'Settle').click();
    await dialog.getByRole('radio', { name: 'It happened' }).check();
    await dialog.getByLabel('How do you know?').fill('It is in the dashboard');
    await dialog.getByLabel("The provider's result").fill('{"refundId": "RF-9"}');
    await button(dialog, 'Sign and settle').click();
    await see(page, 'Settled as done by lee.');
    await see(queueRows(page), 'No longer waiting');

    const { effects } = await site.client.tickets.get(tenant.ref('T-1'));
    expect(effects).toMatchObject([
      { status: 'committed', output: { refundId: 'RF-9' }, settledBy: { id: 'lee' } },
    ]);
    expect(tenant.refunds()).toEqual([15_00]);
  });

  test('checking again says what came of it', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-1', 'A voucher, please.', [propose('voucher', {})]);
    const page = await tenant.signIn('lee', { at: '/attention' });
    await command(page, 'Check again');
    await see(
      page.getByRole('article').getByRole('status'),
      'Checked just now. The provider did not answer.',
    );
    expect(await button(page, 'Send again').isDisabled()).toBe(true);
  });

  test('one draft is corrected and sent, and another is dropped', async () => {
    const tenant = site.tenant();
    for (const id of ['T-1', 'T-2'])
      await tenant.ticket(id, 'Any news?', insist(`I have refunded $64.00 for ${id}.`));
    const page = await tenant.signIn('lee', { at: '/attention/drafts' });
    await see(page.getByRole('figure'), 'for T-1');
    await see(group(page, 'Why it was held'), '64');
    await command(page, 'Review and send', { Reply: 'We are looking into it.' });
    await see(page, 'This draft was sent.');
    await see(group(page, 'What went out'), 'We are looking into it.');
    await see(group(page, 'The draft that it replaced'), '$64.00');
    await queueRows(page).last().click();
    await see(page.getByRole('figure'), 'for T-2');
    await command(page, 'Drop');
    await see(page, 'This draft was dropped.');

    const said = async (id) =>
      (await site.client.tickets.get(tenant.ref(id))).conversation
        .filter(({ notice }) => !notice)
        .map(({ text }) => text);
    expect(await said('T-1')).toEqual(['Any news?', 'We are looking into it.']);
    expect(await said('T-2')).toEqual(['Any news?']);
  });

  test('a ticket is found by search, told from message to reply, and taken over', async () => {
    const tenant = site.tenant();
    const id = 'T/1 #?%ü';
    const script = [
      propose('getOrder', { orderId: 'A-1' }),
      propose('refund', { orderId: 'A-1', cents: 60_00 }),
    ];
    const { requests } = await tenant.ticket(id, 'It is broken.', script, 'maya');
    await site.client.approvals.approve(requests[0], tenant.approver('kim'));
    await site.client.tickets.wait(tenant.ref(id), {
      until: ({ settled, effects }) => settled && effects.length > 0,
    });
    await tenant.request('A-2', 60_00);

    const page = await tenant.signIn('lee', { at: '/tickets' });
    const row = (name) => page.getByRole('link', { name, exact: true });
    await row(id).waitFor();
    await page.getByLabel('Status').selectOption('waiting_for_approver');
    await row(id).waitFor({ state: 'detached' });
    await row('T-A-2').waitFor();
    await page.getByLabel('Search').fill('may');
    await see(page, 'No ticket matches');
    await page.getByLabel('Status').selectOption('');
    await row(id).click();

    const timeline = page.getByRole('region', { name: 'Timeline' });
    expect(await timeline.textContent()).toMatch(
      /It is broken.*Proposed getOrder.*Evidence E1.*Proposed refund.*Asked lead.*Signed by kim.*Sent.*Done.*Agent replied/s,
    );
    expect(await group(page, 'Budget of the ticket').textContent()).toMatch(/Tokens[\d.]+K/);
    expect(await page.getByRole('link', { name: 'Temporal history' }).getAttribute('href')).toContain(
      ':8233/',
    );
    await command(page, 'Take over');
    await see(timeline, 'Taken over by lee');
    await page.goBack();
    expect(await page.getByLabel('Search').inputValue()).toBe('may');
  });

  test("markup in anyone's text stays text, and hidden characters show", async () => {
    const tenant = site.tenant();
    const markup = '<img src="x" alt="injected"><b>bold</b><script>document.title = "ran"</script>';
    const input = { orderId: 'A-1', cents: 60_00, reason: `${markup}\u202Egnp.exe\u200B` };
    await tenant.ticket('<i>T</i>', markup, [propose('refund', input, markup)], '<u>ada</u>');
    const page = await tenant.signIn('lee');
    const injected = page.locator('main :is(img, b, i, u, script)');

    await see(group(page, 'Conversation'), markup);
    await see(page.getByRole('figure'), markup);
    await see(page, 'holds invisible or direction-changing characters');
    expect(await group(page, 'Exact arguments').textContent()).toContain(`"${markup}U+202Egnp.exeU+200B"`);
    expect(await injected.count()).toBe(0);
    await button(page, 'Edit').click();
    expect(await page.getByRole('textbox', { name: 'reason' }).inputValue()).toContain(
      String.raw`\u202egnp.exe\u200b`,
    );
    await page.keyboard.press('Escape');

    await page.getByRole('link', { name: '<i>T</i>' }).click();
    await see(page.getByRole('region', { name: 'Timeline' }), markup);
    await see(page, '<u>ada</u>');
    expect(await injected.count()).toBe(0);
  });

  test('the overview counts what happened, and an admin can pause a tool and lift the pause', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-1', 'Refund it all.', [propose('refund', { orderId: 'A-1', cents: 9000_00 })]);
    await tenant.ticket('T-2', 'A person, please.', [propose('handoff', { reason: 'They asked.' })]);
    const page = await tenant.signIn('root', { roles: ['admin'], at: '/overview' });
    const panel = (name) => page.getByRole('region', { name });
    expect(await panel('Denials').textContent()).toContain('Over refundable.1');
    await see(panel('How tickets ended'), '1 handed over');

    await button(page, 'Pause…').click();
    await page.getByRole('combobox', { name: 'Tool' }).selectOption('refund');
    await button(page, 'Pause').click();
    await see(panel('Pauses'), `refund of store, for ${tenant.name}`);
    expect(await tenant.request('A-3', 5_00)).toMatchObject({ status: 'open' });
    await page.getByRole('link', { name: 'Tickets' }).click();
    await see(panel('Incidents'), `refund of store, for ${tenant.name}, by root`);
    await panel('Incidents').getByRole('link').click();
    await command(page, 'Lift');
    await panel('Incidents').waitFor({ state: 'detached' });
    await see(panel('Pauses'), 'Nothing is paused.');
  });

  test('a page says when it is loading, has failed or is empty, and recovers', async () => {
    const tenant = site.tenant();
    const page = await tenant.signIn('lee');
    await see(page, 'Nothing is waiting for you');
    const { promise: failure, resolve: fail } = gate();
    await page.route('**/v1/tickets', (route) => failure.then(() => route.abort()));
    await page.getByRole('link', { name: 'Tickets' }).click();
    await page.getByRole('progressbar').waitFor();
    fail();
    await see(page, 'This could not be loaded');
    await page.unroute('**/v1/tickets');
    await tenant.ticket('T-1', 'Hello');
    await page.getByRole('link', { name: 'T-1' }).waitFor();

    await page.goto(`${site.server.url}/#/tickets/another-tenant/T-1`);
    expect(await page.getByRole('alert').textContent()).toBe('There is no such ticket.');
  });
});
