import { expect, test } from '@jest/globals';
import { eventually } from '../support/harness.ts';
import {
  button,
  command,
  gate,
  group,
  loseAnswer,
  PHOTO,
  queueRows,
  reply,
  replyBox,
  see,
} from './browser.ts';
import { inChromium } from './setup.ts';
import { propose } from './store-agent.ts';

const thread = (page) => page.getByRole('article', { name: 'Ticket' });
const log = (page) => page.getByRole('log', { name: 'Conversation' });
const handoff = propose('handoff', { reason: 'It smells of burning.' });

inChromium('the inbox', (site) => {
  const staffReplies = async (tenant, id) =>
    (await site.client.tickets.get(tenant.ref(id))).conversation
      .filter(({ from }) => from === 'staff')
      .map(({ text }) => text);

  test('rows show the latest message, the unread and the longest wait, and narrow to mine', async () => {
    const tenant = site.tenant();
    for (const id of ['T-1', 'T-2', 'T-3']) await tenant.ticket(id, `Help with ${id}`, [handoff]);
    await site.client.tickets.reply(tenant.ref('T-1'), { ...tenant.approver('kim'), text: 'On it.' });
    await site.client.tickets.assign(tenant.ref('T-3'), { ...tenant.approver('kim'), assignee: 'lee' });
    const page = await tenant.signIn('lee', { at: '/inbox' });
    await see(queueRows(page).last(), 'On it.');
    expect((await queueRows(page).allTextContents()).map((text) => /T-\d/.exec(text)[0])).toEqual([
      'T-2',
      'T-3',
      'T-1',
    ]);

    const row = queueRows(page).filter({ hasText: 'T-1' });
    await tenant.write('T-1', 'Here is the photo', [{ name: 'tank.png', data: PHOTO }]);
    await see(row, 'Here is the photo');
    await row.getByRole('img', { name: 'Unread' }).waitFor();
    await row.click();
    await log(page).getByRole('img', { name: 'tank.png' }).waitFor();
    await eventually(() =>
      log(page)
        .getByRole('img', { name: 'tank.png' })
        .evaluate((image) => image.naturalWidth > 0),
    );
    await row.getByRole('img', { name: 'Unread' }).waitFor({ state: 'detached' });

    await button(page, 'Mine').click();
    await row.waitFor({ state: 'detached' });
    await see(queueRows(page), 'T-3');
    expect(await queueRows(page).count()).toBe(1);
  });

  test('a ticket is worked to its end: a note, a refund, a reply, a hand-back, a resolution and a close', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-1', 'Help!', [propose('getOrder', { orderId: 'A-1' }), handoff]);
    const page = await tenant.signIn('lee', { at: '/inbox' });
    const dialog = page.getByRole('dialog');
    await see(group(page, 'Why the agent stopped'), 'The agent asked for a person.');
    await see(page.getByRole('figure'), 'It smells of burning.');
    await page.keyboard.press('n');
    await page.keyboard.type('Third one this week');
    await page.keyboard.press('Control+Enter');
    await see(log(page), 'Third one this week');

    await button(page, 'Resolve').click();
    await button(dialog, 'Resolve').click();
    await see(dialog.getByRole('alert'), 'The customer has a message that nobody has answered.');
    await page.keyboard.press('Escape');
    await button(page, 'Hand back').click();
    await see(dialog, "at once answer the customer's 1 unanswered message");
    await page.keyboard.press('Escape');

    await button(page, 'Run an action').click();
    await dialog.getByLabel('orderId').fill('A-1');
    await dialog.getByLabel('Amount').fill('12,50');
    await button(dialog, 'Check').click();
    await see(dialog.getByRole('status'), 'Refund $12.50 on order A-1');
    await see(dialog.getByRole('status'), 'runs at once');
    expect(tenant.refunds()).toEqual([]);
    await button(dialog, 'Sign and propose').click();
    await see(group(page, 'Actions'), /^Done$/);
    expect(tenant.refunds()).toEqual([12_50]);

    await button(thread(page), 'Reply').click();
    await reply(page, 'Please unplug it.');
    await see(thread(page), 'Assigned to lee');
    await button(page, 'Hand back').click();
    await see(dialog, 'say nothing until the customer writes again');
    await button(dialog, 'Hand back').click();
    await see(thread(page), 'Waiting for customer');
    await command(page, 'Resolve');
    await see(thread(page), 'Resolved by lee.');
    await command(page, 'Close', { Reason: 'Replaced' });
    await see(thread(page), 'Closed by lee: Replaced');
    expect(await staffReplies(tenant, 'T-1')).toEqual(['Please unplug it.']);
  });

  test('the second to answer is stopped and shown the first, even if both press Send at once', async () => {
    const tenant = site.tenant();
    await tenant.ticket('T-1', 'Help!', [handoff]);
    const page = await tenant.signIn('lee', { at: '/inbox' });
    const line = gate();
    await page.route('**/replies', (route) => line.promise.then(() => route.continue()));
    await replyBox(page).fill('Mine');
    await button(page, 'Send reply').click();
    await site.client.tickets.reply(tenant.ref('T-1'), { ...tenant.approver('kim'), text: 'I was first' });
    line.resolve();
    await see(page, 'Your reply was not sent.');
    await see(page.getByRole('alert'), 'kim replied while you were typing: I was first');
    await button(page, 'I have read this').click();

    await tenant.write('T-1', 'Never mind');
    await see(page.getByRole('alert'), 'The customer wrote while you were typing: Never mind');
    await replyBox(page).press('Control+Enter');
    expect(await button(page, 'Send reply').isDisabled()).toBe(true);
    expect(await replyBox(page).inputValue()).toBe('Mine');
    expect(await staffReplies(tenant, 'T-1')).toEqual(['I was first']);
  });

  test('a reply whose answer is lost goes once, and a queued one that is refused is given back', async () => {
    const impatient = await site.serve({ wait: '1s' });
    try {
      const tenant = site.tenant(undefined, impatient);
      await tenant.ticket('T-1', 'Help!', [handoff]);
      const page = await tenant.signIn('lee', { at: '/inbox' });
      await loseAnswer(page, '**/replies');
      await reply(page, 'Once');

      await site.harness.stopWorker();
      await site.client.tickets.reply(tenant.ref('T-1'), {
        ...tenant.approver('kim'),
        text: 'First',
        wait: 0,
      });
      await replyBox(page).fill('Second');
      await button(page, 'Send reply').click();
      await see(page, 'Your reply is queued');
      await page.reload();
      await site.harness.restartWorker();
      await see(page, 'Your reply did not count. A colleague has replied');
      expect(await replyBox(page).inputValue()).toBe('Second');
      expect(await staffReplies(tenant, 'T-1')).toEqual(['Once', 'First']);
    } finally {
      await impatient.stop();
    }
  });

  test('looking at "never mind" does not let a signed refund go', async () => {
    const tenant = site.tenant();
    const request = await tenant.request('A-1', 60_00);
    await site.client.tickets.takeOver(request.ticket, tenant.approver('kim'));
    await tenant.write('T-A-1', 'Never mind');
    await site.client.approvals.approve(request, tenant.approver('kim'));
    const page = await tenant.signIn('lee', { at: '/tickets' });
    await page.clock.install();
    await page.getByRole('link', { name: 'Inbox' }).click();
    await see(group(page, 'Actions'), "It waits until the customer's latest message has been read.");
    const reads = [];
    page.on('request', (each) => each.url().endsWith('/read') && reads.push(each));
    await page.clock.runFor(10_000);
    await command(page, 'Assign');
    expect(reads).toEqual([]);
    await button(page, 'Mark as read').click();
    await see(group(page, 'Actions'), /^Done$/);
    expect(tenant.refunds()).toEqual([60_00]);
  });

  test('an outage shows on every page, and what it handed over goes back together', async () => {
    const tenant = site.tenant();
    const page = await tenant.signIn('lee');
    site.model.fault = 'rejected';
    for (const id of ['T-1', 'T-2']) await tenant.ticket(id, 'Hello');
    site.model.fault = 'unavailable';
    const delayed = tenant.ticket('T-3', 'Hello');
    await see(page.getByRole('region', { name: 'Incidents' }), '1 ticket is waiting for the model.');
    site.model.fault = undefined;
    await delayed;
    await page.getByRole('region', { name: 'Incidents' }).waitFor({ state: 'detached' });
    await tenant.ticket('T-4', 'Help!', [handoff]);

    await page.getByRole('link', { name: 'Inbox' }).click();
    await command(page, 'Hand back 2 after the outage');
    await see(page, '2 tickets handed back.');
    const statuses = await Promise.all(
      ['T-1', 'T-2', 'T-4'].map(async (id) => (await site.client.tickets.wait(tenant.ref(id))).status),
    );
    expect(statuses).toEqual(['waiting_for_customer', 'waiting_for_customer', 'with_people']);
  });

  test('two people work one queue while customers keep writing: each message is answered once, and it ends empty', async () => {
    const tenant = site.tenant();
    const ids = ['T-1', 'T-2', 'T-3'];
    for (const id of ids) await tenant.ticket(id, `${id}/q1`, [handoff]);
    const pages = await Promise.all(['lee', 'kim'].map((name) => tenant.signIn(name, { at: '/inbox' })));
    const questions = (text) => [...new Set(text.match(/T-\d\/q\d/g) ?? [])];

    // Each customer writes again while the first answer is being typed, and once more when it has come.
    const interrupted = new Set();
    const followUps = ids.map(async (id) => {
      await eventually(async () => (await staffReplies(tenant, id)).length > 0);
      await tenant.write(id, `${id}/q3`);
    });

    /** Answers what the open ticket shows as unanswered, knowing only what is on the screen. */
    async function answerOpenTicket(page) {
      // The first key fixes what the person has seen.
      await replyBox(page).fill('Re');
      const said = async (from) =>
        questions((await log(page).locator(`li.${from}`).allTextContents()).join());
      const [asked, answered] = [await said('customer'), await said('staff')];
      const open = asked.filter((each) => !answered.includes(each));
      if (open.length > 0) {
        const id = open[0].slice(0, 3);
        if (!interrupted.has(id) && interrupted.add(id)) await tenant.write(id, `${id}/q2`);
        await replyBox(page).fill(`Re ${open.join(' ')}`);
        await replyBox(page).press('Control+Enter');
        await button(page, 'Sending…').waitFor({ state: 'detached' });
        await eventually(
          async () =>
            (await replyBox(page).inputValue()) === '' ||
            (await button(page, 'I have read this').isVisible()),
        );
      }
      await replyBox(page).fill('');
    }

    let isOver = false;
    async function work(page) {
      while (!isOver) {
        for (const id of ids) {
          await queueRows(page)
            .filter({ hasText: `· ${id}` })
            .click();
          await see(log(page), `${id}/q1`);
          await answerOpenTicket(page);
        }
      }
    }
    const working = Promise.all(pages.map(work));
    const allAnswered = Promise.all(followUps).then(() =>
      Promise.all(
        ids.map((id) =>
          site.client.tickets.wait(tenant.ref(id), {
            until: ({ unanswered }) => unanswered === 0,
            timeout: '100s',
          }),
        ),
      ),
    );
    await Promise.all([working, allAnswered.finally(() => (isOver = true))]);

    for (const [index, id] of ids.entries()) {
      const answered = (await staffReplies(tenant, id)).flatMap(questions);
      expect(answered.map(String).sort((a, b) => a.localeCompare(b))).toEqual([
        `${id}/q1`,
        `${id}/q2`,
        `${id}/q3`,
      ]);
      const page = pages[index % 2];
      await queueRows(page)
        .filter({ hasText: `· ${id}` })
        .click();
      await see(log(page), `${id}/q1`);
      await command(page, 'Resolve');
    }
    for (const page of pages) {
      await page.goto(new URL('#/inbox', page.url()).href);
      await page.reload();
      await see(page, 'No ticket is with people');
    }
  });
});
