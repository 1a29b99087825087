// Every ticket ends, and until then no customer meets silence.
import { describe, expect, test } from '@jest/globals';
import { wordingFor } from '../../src/core/engine/wording.ts';
import { defineConfig, failed, idempotent, manual, ModelError, pending } from '../../src/index.ts';
import { call, LEAD, refundDesk, repliesOf, say, SUPPORT } from '../support/desk.ts';
import { untilPast } from '../support/gate.ts';
import { eventually } from '../support/harness.ts';
import { ACCEPTED, finish, getOrder, handoff, heard, refund, slow, talkTo } from './talk.ts';

const desk = refundDesk();
const agent = (fields = {}) => desk.agent({ hold: 0, finish, ...fields });
const withRefund = (tool, fields = {}) => agent({ tools: { refund: desk.refund(tool) }, ...fields });
const bouncing = {
  recovery: idempotent({ keyLifetime: '1h' }),
  run: ({ text }) => (text.startsWith('Bounce') ? failed('mailbox_full') : undefined),
};

const { harness, open } = talkTo(desk, {
  agents: {
    desk: agent(),
    silent: agent({ resolveAfter: 400 }),
    nudging: agent({ nudgeAfter: 200, resolveAfter: 600 }),
    patient: agent({ nudgeAfter: 200 }),
    reminding: agent({ remindAfter: 200 }),
    delaying: agent({ delayAfter: 100 }),
    brief: agent({ budget: { steps: 1 } }),
    doubtful: withRefund({ recovery: manual(), run: () => Promise.reject(new Error('No answer')) }),
    later: withRefund({ run: () => pending('re_1') }, { resolveAfter: 400 }),
    mail: agent({ channel: bouncing }),
    german: agent({ locale: 'de' }),
    reworded: agent({
      notices: {
        handed_over: ({ context, locale }) =>
          locale === 'nl' ? `${context.team} neemt het over.` : undefined,
      },
      receipts: { done: ({ summary, locale }) => (locale === 'nl' ? `Gedaan: ${summary}` : undefined) },
    }),
  },
});
const bySupport = { approver: SUPPORT };
const resolve = call('resolve');

describe('a ticket is resolved', () => {
  test.concurrent('by the agent, once its last answer is out, and its workflow ends', async () => {
    const ticket = await open('mail', [resolve, say('Goodbye.')]);
    expect(await harness.workflowOf(ticket).result()).toEqual({
      status: 'resolved',
      how: 'confirmed',
      source: 'agent',
    });
    expect(await ticket.get()).toMatchObject({
      status: 'resolved',
      conversation: [{}, { text: 'Goodbye.', delivery: 'sent' }],
    });
    await eventually(() => ticket.published().includes('ticket.resolved'));
  });

  test.concurrent.each([
    [{}, { how: 'confirmed', source: 'backend' }],
    [{ how: 'assumed' }, { how: 'assumed', source: 'backend' }],
    [bySupport, { how: 'by_staff', source: 'staff', by: SUPPORT }],
  ])('through the client with %j, once', async (options, resolution) => {
    const { tickets } = harness.client;
    const ticket = await open('desk');
    await ticket.settled();
    expect(await tickets.resolve(ticket, options)).toEqual(ACCEPTED);
    expect(await tickets.resolve(ticket, options)).toEqual({ result: 'already_decided', reason: 'resolved' });
    expect(await ticket.get()).toMatchObject({ status: 'resolved', resolution });
    expect(await tickets.list({ status: 'resolved', customer: ticket.principal.id })).toMatchObject([
      { resolvedAs: resolution.how },
    ]);
  });

  test.concurrent('by silence, with no further word', async () => {
    const resolved = await (await open('silent')).is('resolved');
    expect(resolved.resolution).toMatchObject({ how: 'assumed', source: 'silence' });
    expect(heard(resolved)).toEqual(['Anything else?']);
  });

  test.concurrent('by silence, after one nudge', async () => {
    const resolved = await (await open('nudging')).is('resolved');
    expect(heard(resolved)).toEqual(['Anything else?', 'nudge']);
    const [nudgedAt, resolvedAt] = [resolved.conversation.at(-1).at, resolved.resolution.at].map(Date.parse);
    expect(resolvedAt - nudgedAt).toBeGreaterThanOrEqual(400);
  });

  test('never before its nudge, so a config that would is refused', () => {
    expect(() => defineConfig({ agents: { a: agent({ nudgeAfter: '3d' }) } })).toThrow(/nudgeAfter.*3d/);
    expect(() => defineConfig({ agents: { a: agent({ nudgeAfter: '3d' }) }, idleAfter: '4d' })).not.toThrow();
  });

  test.concurrent('not if the customer answers the nudge, and their next silence gets another', async () => {
    const ticket = await open('patient', [say('One.'), say('Two.')]);
    await ticket.until((now) => heard(now).includes('nudge'));
    await ticket.write('Still here');
    const now = await ticket.until((each) => heard(each).length === 4);
    expect([now.status, heard(now)]).toEqual(['waiting_for_customer', ['One.', 'nudge', 'Two.', 'nudge']]);
  });

  test.concurrent('until a new message, which the agent answers even if people had the ticket', async () => {
    const { tickets } = harness.client;
    const ticket = await open('desk', [handoff, say('Welcome back.')]);
    await ticket.is('with_people');
    await tickets.assign(ticket, { ...bySupport, assignee: SUPPORT.id });
    await tickets.reply(ticket, { ...bySupport, text: 'Sorted.' });
    await tickets.resolve(ticket, bySupport);
    await harness.workflowOf(ticket).result();

    await ticket.write('One more thing');
    const reopened = await ticket.is('waiting_for_customer');
    expect(heard(reopened)).toEqual(['handed_over', 'Sorted.', 'Welcome back.']);
    expect([reopened.reopenings, reopened.resolution, reopened.assignee]).toEqual([1, undefined, undefined]);
    await eventually(() => ticket.published().includes('ticket.reopened'));
  });

  test.concurrent('and stays so when a message is delivered again, or the customer rates it', async () => {
    const { tickets } = harness.client;
    const ticket = await open('desk', [resolve]);
    await ticket.is('resolved');
    await ticket.write('', { message: { id: 'm-1', text: 'Hello' } });
    await tickets.rate(ticket, { score: 2 });
    expect(await tickets.rate(ticket, { score: 5, comment: 'Quick' })).toEqual(ACCEPTED);
    expect(await ticket.get()).toMatchObject({
      status: 'resolved',
      reopenings: 0,
      rating: { score: 5, comment: 'Quick' },
    });
    expect(await tickets.list({ customer: ticket.principal.id })).toMatchObject([{ score: 5 }]);
    for (const score of [0, 6, 2.5])
      await expect(tickets.rate(ticket, { score })).rejects.toMatchObject({ code: 'invalid_input' });
  });

  test.concurrent('until its provider takes back what was done', async () => {
    const ticket = await open('desk', [refund(10_00), resolve, say('Goodbye.'), say('I am sorry.')]);
    const { effects } = await ticket.is('resolved');
    await harness.client.effects.report(effects[0].id, { status: 'reversed' });
    expect(heard(await ticket.is('waiting_for_customer')).at(-1)).toBe(
      'I am sorry.\n\nReversed after it was done: Refund $10.00 on A-1',
    );
  });
});

describe('nothing resolves', () => {
  test.concurrent.each([
    ['unanswered_message', 'desk', [handoff], 'with_people'],
    ['open_draft', 'desk', [say('Draft')], 'waiting_for_approver'],
    ['open_request', 'desk', [refund(60_00)], 'waiting_for_approver'],
    ['unsettled_effect', 'doubtful', [refund(10_00)], 'waiting_for_staff'],
    ['unsettled_effect', 'later', [refund(10_00)], 'waiting_for_provider'],
  ])('with an %s (%s)', async (reason, name, script, status) => {
    const ticket = await open(name, script);
    await ticket.is(status);
    for (const options of [{}, bySupport])
      expect(await harness.client.tickets.resolve(ticket, options)).toEqual({ result: 'invalid', reason });
    expect(await ticket.get()).toMatchObject({ status });
  });

  test.concurrent.each([
    ['silent', [refund(60_00)], 'waiting_for_approver'],
    ['silent', [say('Draft')], 'waiting_for_approver'],
    ['silent', [handoff], 'with_people'],
    ['later', [refund(10_00)], 'waiting_for_provider'],
  ])('by silence while the move is another’s (%s, %j)', async (name, script, status) => {
    const ticket = await open(name, script);
    await untilPast(Date.parse((await ticket.is(status)).updatedAt) + 500);
    // Any input makes the worker look at the clock.
    await harness.client.tickets.note(ticket, { ...bySupport, text: 'Looked' });
    expect(await ticket.get()).toMatchObject({ status });
  });

  test.concurrent('on the model’s word while a request is open', async () => {
    const ticket = await open('desk', [refund(60_00), resolve]);
    await ticket.is('waiting_for_approver');
    expect(ticket.results().at(-1)).toEqual({ ok: false, code: 'open_request' });
  });

  test.concurrent('on what the model said before it started something new', async () => {
    const ticket = await open('desk', [resolve, refund(60_00), say('One moment.'), say('I am sorry.')]);
    await harness.client.approvals.reject(await ticket.request(), { approver: LEAD });
    expect(await ticket.settled(({ turns }) => turns.length === 2)).toMatchObject({
      status: 'waiting_for_customer',
    });
  });

  test.concurrent('when the customer writes before the goodbye is out', async () => {
    const goodbye = slow(say('Goodbye.'));
    const ticket = await open('desk', [resolve, goodbye.line, say('Of course.')]);
    await goodbye.reached;
    await ticket.write('Wait');
    goodbye.open();
    const now = await ticket.settled();
    expect([now.status, heard(now)]).toEqual(['waiting_for_customer', ['Of course.']]);
  });

  test.concurrent('when the goodbye bounces', async () => {
    const ticket = await open('mail', [resolve, say('Bounce')]);
    expect(await ticket.settled()).toMatchObject({
      status: 'with_people',
      handover: { reason: 'reply_not_delivered' },
    });
  });
});

test.concurrent('a cancel records who closed the ticket, and is no handover', async () => {
  const ticket = await open('desk', [refund(60_00)]);
  await ticket.request();
  expect(await harness.client.tickets.cancel(ticket, { ...bySupport, reason: 'Spam' })).toEqual(ACCEPTED);
  const closed = await ticket.is('closed');
  expect(closed).toMatchObject({
    closing: { by: SUPPORT, reason: 'Spam' },
    requests: [{ status: 'voided' }],
  });
  expect(closed.handover).toBeUndefined();
  expect(heard(closed).at(-1)).toBe('Not done, withdrawn: Refund $60.00 on A-1');
  await eventually(() => ticket.published().includes('ticket.closed'));
  expect(ticket.published()).not.toContain('ticket.handed_over');
  expect(await ticket.write('Hello?')).toEqual({ result: 'refused', reason: 'closed' });
});

describe('the customer is told', () => {
  const fails = (fault) => () => Promise.reject(new ModelError(fault));

  test.concurrent.each([
    ['handoff_requested', 'desk', [{ ...handoff, text: 'Goodbye!' }]],
    ['step_budget', 'brief', [getOrder]],
    ['failed', 'desk', [() => Promise.reject(new Error('A bug'))]],
    ['invalid_proposal', 'desk', [fails('invalid_proposal')]],
    ['unresolved', 'desk', [say('')]],
  ])('of a handover for %s, once', async (outcome, name, script) => {
    const ticket = await open(name, script);
    await ticket.is('with_people');
    await ticket.write('Hello?');
    const now = await ticket.settled();
    expect([now.handover.outcome, heard(now)]).toEqual([outcome, ['handed_over']]);
  });

  test.concurrent('of a second handover after a hand-back', async () => {
    const ticket = await open('desk', [handoff, handoff]);
    await ticket.is('with_people');
    await harness.client.tickets.handBack(ticket, bySupport);
    expect(heard(await ticket.is('with_people'))).toEqual(['handed_over', 'handed_over']);
  });

  test.concurrent('of a long delay, once, and is then answered', async () => {
    const ticket = await open('delaying', [...Array(3).fill(fails('unavailable')), say('Here I am.')]);
    expect(heard(await ticket.settled())).toEqual(['delayed', 'Here I am.']);
  });

  test.concurrent('that a reply is held, and staff are reminded of it once', async () => {
    const ticket = await open('reminding', [say('Draft')]);
    await eventually(() => ticket.published().includes('draft.reminded'));
    const held = await ticket.get();
    expect(heard(held)).toEqual(['held']);
    await harness.client.drafts.send(held.drafts[0], { ...bySupport, text: 'Checked.' });
    expect(heard(await ticket.is('waiting_for_customer'))).toEqual(['held', 'Checked.']);
    expect(await ticket.events('staff_reminded')).toHaveLength(1);
  });

  test.concurrent('and staff are reminded of a handover, and again of the next message', async () => {
    const ticket = await open('reminding', [handoff]);
    const reminders = () => ticket.published().filter((type) => type === 'ticket.reminded').length;
    await eventually(() => reminders() === 1);
    await harness.client.tickets.reply(ticket, { ...bySupport, text: 'Which order?' });
    expect((await ticket.get()).waitingSince).toBeUndefined();
    await ticket.write('A-1');
    await eventually(() => reminders() === 2);
    expect(await ticket.events('staff_reminded')).toHaveLength(2);
  });

  test.concurrent.each([
    ['en', 'Done: ', /^A member of our team is taking over/],
    ['de_DE', 'Erledigt: ', /^Jemand aus unserem Team übernimmt/],
    ['fr-CA', 'Effectué : ', /^Un membre de notre équipe prend le relais/],
    ['ES-419', 'Hecho: ', /^Una persona de nuestro equipo se hace cargo/],
    ['ja', '完了しました：', /^担当者が対応を引き継ぎ/],
    ['nl', 'Done: ', /^A member of our team is taking over/],
  ])('in the language of the locale %s', async (locale, done, notice) => {
    const ticket = await open('desk', [refund(10_00), handoff], { locale });
    const [receipt, ...rest] = repliesOf(await ticket.is('with_people'));
    expect(receipt.normalize('NFKC')).toBe(`${done}Refund $10.00 on A-1`.normalize('NFKC'));
    expect(rest).toEqual([expect.stringMatching(notice)]);
  });

  test('nothing in one shipped language that is left in another', () => {
    const sentences = ['en', 'de', 'fr', 'es', 'ja']
      .map(wordingFor)
      .flatMap(({ receipts, notices, request }) => [Object.values(receipts), Object.values(notices), request])
      .flat();
    expect(new Set(sentences).size).toBe(sentences.length);
  });

  test.concurrent('in the agent’s language, until the backend names another', async () => {
    const ticket = await open('german', [say('Draft'), handoff]);
    await ticket.settled();
    // The draft is out of date now, so the agent answers anew.
    await harness.client.tickets.update(ticket, { locale: 'fr' });
    expect(repliesOf(await ticket.is('with_people'))).toEqual([
      wordingFor('de').notices.held,
      wordingFor('fr').notices.handed_over,
    ]);
  });

  test.concurrent.each([
    ['nl', ['Gedaan: Refund $10.00 on A-1', 'Retouren neemt het over.']],
    ['de', ['Erledigt: Refund $10.00 on A-1', wordingFor('de').notices.handed_over]],
  ])('in the team’s own words, where it has some (%s)', async (locale, replies) => {
    const ticket = await open('reworded', [refund(10_00), handoff], {
      locale,
      context: { team: 'Retouren' },
    });
    expect(repliesOf(await ticket.is('with_people'))).toEqual(replies);
  });
});

describe('a draft', () => {
  test.concurrent('that is dropped leaves the ticket with people, who see why', async () => {
    const ticket = await open('desk', [say('Draft')]);
    await harness.client.drafts.drop((await ticket.settled()).drafts[0], bySupport);
    expect(await ticket.settled()).toMatchObject({
      status: 'with_people',
      handover: { reason: 'draft_dropped' },
      unanswered: 1,
      waitingSince: expect.any(String),
    });
  });

  test.concurrent.each([
    [
      'a rejection',
      (ticket, { requests }) => harness.client.approvals.reject(requests[0], { approver: LEAD }),
    ],
    ['a new message', (ticket) => ticket.write('Never mind')],
    ['a fact', (ticket) => harness.client.tickets.tell(ticket, { id: 'f', text: 'It has arrived' })],
    ['a colleague’s reply', (ticket) => harness.client.tickets.reply(ticket, { ...bySupport, text: 'Hi.' })],
  ])('is superseded by %s, and cannot be sent', async (_, overtake) => {
    const ticket = await open('desk', [refund(60_00), say('Draft')]);
    const held = await ticket.settled();
    await overtake(ticket, held);
    expect(await harness.client.drafts.send(held.drafts[0], bySupport)).toEqual({
      result: 'already_decided',
      reason: 'superseded',
    });
    const now = await ticket.settled();
    expect([now.unanswered, heard(now).includes('Draft')]).toEqual([0, false]);
    expect((await harness.client.drafts.list()).map(({ id }) => id)).not.toContain(held.drafts[0].id);
  });
});

test.concurrent('a staff reply that bounces keeps the ticket with people, who see why', async () => {
  const { tickets } = harness.client;
  const ticket = await open('mail', [handoff]);
  await ticket.is('with_people');
  await tickets.reply(ticket, { ...bySupport, text: 'Bounce' });
  const bounced = await ticket.settled();
  expect(bounced).toMatchObject({ unanswered: 1, waitingSince: expect.any(String) });
  expect(bounced.conversation.at(-1)).toMatchObject({ from: 'staff', delivery: 'failed' });
  expect(bounced.effects.at(-1)).toMatchObject({ status: 'failed', code: 'mailbox_full' });
  expect(await tickets.handBack(ticket, bySupport)).toEqual({
    result: 'invalid',
    reason: 'reply_not_delivered',
  });
  expect(await ticket.get()).toMatchObject({ status: 'with_people' });
});

describe('a receipt that never arrived is sent again', () => {
  const RECEIPT = 'Done: Refund $10.00 on A-1';
  const NUDGES = {
    'a reply of staff arrives': (ticket) =>
      harness.client.tickets.reply(ticket, { ...bySupport, text: 'Hi.' }),
    'the customer writes': (ticket) => ticket.write('Hello?'),
    'the ticket is handed back': (ticket) => harness.client.tickets.handBack(ticket, bySupport),
  };
  const arrived = ({ conversation }) =>
    conversation.filter(({ text, delivery }) => delivery === 'sent' && text.includes(RECEIPT));

  test.concurrent.each(
    Object.keys(NUDGES).flatMap((nudge) => [
      [nudge, 'Bounce'],
      [nudge, 'Accepted'],
    ]),
  )('when %s (%s by the mail server)', async (nudge, text) => {
    const ticket = await open('mail', [refund(10_00), say(text)]);
    const [sent] = arrived(await ticket.settled());
    if (sent) await harness.client.effects.report(sent.id, { status: 'failed', code: 'bounced' });
    expect(arrived(await ticket.is('with_people'))).toEqual([]);
    await NUDGES[nudge](ticket);
    expect(arrived(await ticket.settled())).toHaveLength(1);
  });
});

test.concurrent('a reply that bounces after the hand-back returns the ticket to people', async () => {
  const { tickets, effects } = harness.client;
  const ticket = await open('mail', [handoff]);
  await ticket.is('with_people');
  await tickets.reply(ticket, { ...bySupport, text: 'Sorted.' });
  const { conversation } = await ticket.settled();
  await tickets.handBack(ticket, bySupport);
  await effects.report(conversation.at(-1).id, { status: 'failed', code: 'bounced' });
  expect(await ticket.settled()).toMatchObject({
    status: 'with_people',
    handover: { reason: 'reply_not_delivered' },
    unanswered: 1,
  });
});
