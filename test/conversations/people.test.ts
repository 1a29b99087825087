// Staff finish cases through the same door, a visitor becomes a customer, and a customer sends a photo.
import { randomBytes, randomUUID } from 'node:crypto';
import { describe, expect, test } from '@jest/globals';
import sql from 'sql-template-tag';
import { connect, customerView, erase } from '../../src/client.ts';
import { Signals } from '../../src/client/signals.ts';
import { ticketKey } from '../../src/common/identity.ts';
import { ask, deny, manual, pending } from '../../src/index.ts';
import { renewRuns, reseal } from '../../src/operations/privacy/rotate.ts';
import { cipherFor } from '../../src/store/cipher.ts';
import { call, LEAD, refundDesk, say, staff, SUPPORT } from '../support/desk.ts';
import { eventually } from '../support/harness.ts';
import { historyText } from '../support/histories.ts';
import { ACCEPTED, finish, getOrder, handoff, heard, refund, SCOPES, slow, talkTo } from './talk.ts';

const desk = refundDesk();
const agent = (fields = {}) => desk.agent({ hold: 0, finish, ...fields });
const withRefund = (tool) => agent({ tools: { refund: desk.refund(tool) } });
const daily = { name: 'daily', per: 'customer', window: '1d', max: 15_00, amount: ({ cents }) => cents };

const { harness, open } = talkTo(desk, {
  settings: { encryptionKeys: [randomBytes(32).toString('base64url')] },
  agents: {
    desk: agent(),
    limited: withRefund({ limits: [{ ...daily, exceeded: deny('daily_limit') }] }),
    doubtful: withRefund({ recovery: manual(), run: () => Promise.reject(new Error('No answer')) }),
    confirming: withRefund({ policy: () => ask({ role: 'customer' }) }),
    directed: withRefund({ destinations: ['orderId'] }),
    later: withRefund({ run: () => pending('re_1') }),
    personal: agent({ instructions: ({ context }) => `They live at ${context.address}.` }),
  },
});
const bySupport = { approver: SUPPORT };
const COLLEAGUE = staff('support-2', 'support');

async function handedOver(name = 'desk', script = []) {
  const ticket = await open(name, [handoff, ...script]);
  await ticket.is('with_people');
  return ticket;
}

describe('a person’s proposal', () => {
  const propose = (ticket, cents, options = {}) =>
    harness.client.tickets.propose(ticket, {
      ...bySupport,
      tool: 'refund',
      input: { orderId: 'A-1', cents },
      ...options,
    });

  test.concurrent('that the policy allows is carried out once, with a receipt and no model', async () => {
    const ticket = await handedOver();
    for (const _ of [1, 2])
      expect(await propose(ticket, 10_00, { idempotencyKey: 'k' })).toEqual({
        ...ACCEPTED,
        summary: 'Refund $10.00 on A-1',
      });
    const now = await ticket.settled();
    expect(now).toMatchObject({
      status: 'with_people',
      actions: [{ proposedBy: SUPPORT, status: 'committed' }],
    });
    expect(heard(now)).toEqual(['handed_over', 'Done: Refund $10.00 on A-1']);
    expect(await harness.client.effects.list({ customer: ticket.principal.id })).toHaveLength(1);
    expect([ticket.refunds().length, ticket.asked().length]).toEqual([1, 1]);
  });

  test.concurrent('is refused by schema, facts, policy and tenant, and leaves nothing', async () => {
    const ticket = await handedOver();
    for (const [options, answer] of [
      [
        { input: { orderId: 'A-1', cents: '10' } },
        { result: 'invalid', hint: expect.stringContaining('cents') },
      ],
      [{ input: { orderId: 'A-1', cents: 1, force: true } }, { reason: 'invalid_fields' }],
      [{ input: { orderId: 'B-9', cents: 1 } }, { reason: 'not_found' }],
      [{ input: { orderId: 'A-1', cents: 100_01 } }, { reason: 'over_refundable' }],
      [{ tool: 'wire' }, { reason: 'unknown_tool' }],
      [{ tool: 'getOrder', input: { orderId: 'A-1' } }, { reason: 'not_an_action' }],
      [{ summary: 'Refund $1.00 on A-1' }, { result: 'changed', summary: 'Refund $10.00 on A-1' }],
      [{ approver: { ...SUPPORT, tenant: 'other' } }, { result: 'forbidden' }],
      [{ approver: ticket.customer }, { result: 'forbidden' }],
      [{ approver: staff(ticket.principal.id, 'lead') }, { result: 'forbidden', reason: 'own_request' }],
    ])
      expect(await propose(ticket, 10_00, options)).toMatchObject(answer);
    const now = await ticket.settled();
    expect([now.actions, heard(now), ticket.refunds()]).toEqual([[], ['handed_over'], []]);
  });

  test.concurrent('needs the customer’s scope', async () => {
    const ticket = await open('desk', [], { principal: { tenant: 'acme', id: randomUUID(), scopes: [] } });
    expect(await propose(ticket, 10_00)).toMatchObject({ result: 'invalid', reason: 'missing_scope' });
  });

  test.concurrent('shares its limits with the model', async () => {
    const ticket = await open('limited', [refund(10_00), handoff]);
    await ticket.is('with_people');
    expect(await propose(ticket, 6_00)).toMatchObject({ result: 'invalid', reason: 'daily_limit' });
    expect(await propose(ticket, 5_00)).toMatchObject(ACCEPTED);
  });

  test.concurrent('is signed by another, whatever roles its proposer has', async () => {
    const { tickets, approvals } = harness.client;
    const [byLead, input] = [{ approver: LEAD }, { orderId: 'A-1', cents: 60_00 }];
    const ticket = await handedOver();
    expect(await tickets.preview(ticket, { ...byLead, tool: 'refund', input })).toMatchObject({
      needs: [{ role: 'lead', count: 1 }],
    });
    expect((await ticket.get()).actions).toEqual([]);

    await propose(ticket, 60_00, byLead);
    const request = await ticket.request();
    const own = { result: 'forbidden', reason: 'own_proposal' };
    expect(await approvals.approve(request, byLead)).toEqual(own);
    expect(await approvals.edit(request, { ...byLead, input: { ...input, cents: 59_00 } })).toEqual(own);
    expect(await approvals.list({ ...byLead, ticket })).toEqual([]);
    expect(await propose(ticket, 60_00)).toMatchObject({ reason: 'already_proposed' });
    expect(ticket.refunds()).toEqual([]);

    expect(await approvals.approve(request, { approver: staff('lead-2', 'lead') })).toEqual(ACCEPTED);
    expect(heard(await ticket.settled()).slice(1)).toEqual([
      'Not done yet, waiting for approval: Refund $60.00 on A-1',
      'Done: Refund $60.00 on A-1',
    ]);
  });

  test.concurrent('can be taken back by its proposer', async () => {
    const ticket = await handedOver();
    await propose(ticket, 60_00);
    expect(await harness.client.approvals.reject(await ticket.request(), bySupport)).toEqual(ACCEPTED);
    expect(heard(await ticket.settled()).at(-1)).toBe('Not done, withdrawn: Refund $60.00 on A-1');
  });

  test.concurrent('waits until a message that came meanwhile has been read', async () => {
    const ticket = await handedOver();
    const { seq: seen } = await ticket.get();
    await ticket.write('Never mind');
    expect(await propose(ticket, 10_00, { seen })).toMatchObject({ ...ACCEPTED, reason: 'unread_message' });
    expect(await ticket.settled()).toMatchObject({ actions: [{ heldBy: 'unread_message' }], effects: [] });
    await harness.client.tickets.markRead(ticket, bySupport);
    expect(await ticket.settled()).toMatchObject({ actions: [{ status: 'committed' }] });
  });

  test.concurrent('is known to the agent after the hand-back', async () => {
    const ticket = await handedOver();
    await propose(ticket, 10_00);
    await ticket.settled();
    await harness.client.tickets.handBack(ticket, bySupport);
    await ticket.is('waiting_for_customer');
    expect(ticket.prompt()).toMatch(/refund\(.*made by a member of staff/);
  });
});

describe('a takeover', () => {
  test.concurrent('leaves a request standing, and its receipt goes out', async () => {
    const ticket = await open('desk', [refund(60_00)]);
    const request = await ticket.request();
    await harness.client.tickets.takeOver(ticket, bySupport);
    expect(await harness.client.approvals.approve(request, { approver: LEAD })).toEqual(ACCEPTED);
    const now = await ticket.settled();
    expect([now.status, heard(now).at(-1)]).toEqual(['with_people', 'Done: Refund $60.00 on A-1']);
    expect(ticket.asked()).toHaveLength(2);
  });

  test.concurrent('does not hold back the receipt of a refund that staff then settle', async () => {
    const ticket = await open('doubtful', [refund(10_00)]);
    const { effects } = await ticket.is('waiting_for_staff');
    await harness.client.tickets.takeOver(ticket, bySupport);
    await harness.client.effects.settle(effects[0], { ...bySupport, status: 'committed', evidence: 'Seen' });
    expect(heard(await ticket.settled()).at(-1)).toBe('Done: Refund $10.00 on A-1');
  });
});

describe('staff', () => {
  test.concurrent.each([
    ['say what they saw', ({ seq }) => ({ seen: seq })],
    ['do not', () => ({})],
  ])('leave a message that came while they typed unanswered, if they %s', async (_, seenOf) => {
    const { tickets } = harness.client;
    const ticket = await handedOver('desk', [say('About that too.')]);
    const shown = await ticket.get();
    await ticket.write('Also this');
    expect(await tickets.reply(ticket, { ...bySupport, ...seenOf(shown), text: 'Sorted.' })).toEqual({
      ...ACCEPTED,
      reason: 'unread_message',
    });
    expect(await ticket.get()).toMatchObject({ unanswered: 1, unread: 1 });
    await tickets.handBack(ticket, bySupport);
    expect(heard(await ticket.is('waiting_for_customer')).slice(1)).toEqual(['Sorted.', 'About that too.']);
  });

  test.concurrent('do not answer twice unawares', async () => {
    const { tickets } = harness.client;
    const ticket = await handedOver();
    const { seq: seen } = await ticket.get();
    await tickets.reply(ticket, { ...bySupport, seen, text: 'First.' });
    expect(await tickets.reply(ticket, { approver: COLLEAGUE, seen, text: 'Second.' })).toEqual({
      result: 'changed',
      reason: 'colleague_replied',
    });
    expect(heard(await ticket.get())).toEqual(['handed_over', 'First.']);
  });

  test.concurrent('keep notes that reach neither the model nor the customer', async () => {
    const { tickets } = harness.client;
    const ticket = await handedOver();
    const text = 'Suspected of fraud';
    expect(await tickets.note(ticket, { ...bySupport, text })).toEqual(ACCEPTED);
    expect(await tickets.note(ticket, { approver: ticket.customer, text })).toMatchObject({
      result: 'forbidden',
    });
    await tickets.handBack(ticket, bySupport);
    const { notes, ...rest } = await ticket.is('waiting_for_customer');
    expect(notes).toMatchObject([{ by: SUPPORT, text }]);
    expect(ticket.asked()).toHaveLength(2);
    expect(JSON.stringify([rest, ticket.asked()])).not.toContain(text);
  });

  test.concurrent('assign tickets, and see what nobody has read', async () => {
    const { tickets } = harness.client;
    const ticket = await handedOver();
    const listed = (filter) => tickets.list({ customer: ticket.principal.id, ...filter });
    await ticket.write('Hello?');
    expect(await listed({ assignee: null })).toMatchObject([{ unread: 2 }]);

    await tickets.assign(ticket, { ...bySupport, assignee: COLLEAGUE.id });
    await tickets.markRead(ticket, { approver: COLLEAGUE });
    expect(await listed({ assignee: null })).toEqual([]);
    expect(await listed({ assignee: COLLEAGUE.id })).toMatchObject([{ unread: 0, assignee: COLLEAGUE.id }]);
    expect(await ticket.get()).toMatchObject({ unanswered: 2 });

    await ticket.write('Anyone?');
    await tickets.assign(ticket, { ...bySupport, assignee: null });
    expect(await listed({ assignee: null })).toMatchObject([{ unread: 1 }]);
  });
});

describe('a visitor', () => {
  const person = (scopes = SCOPES) => ({ tenant: 'acme', id: randomUUID(), scopes });
  const offered = (request) => request.tools.map(({ name }) => name);

  test.concurrent('whose next message has more scopes goes on with them', async () => {
    const ticket = await open('desk', [say('Your code?'), getOrder], { principal: person([]) });
    await ticket.settled();
    const principal = { ...ticket.principal, scopes: SCOPES };
    expect(await ticket.write('123456', { principal })).toEqual(ACCEPTED);
    expect(await ticket.settled()).toMatchObject({ principal, evidence: [{ tool: 'getOrder' }] });
    expect(offered(ticket.asked()[0])).not.toContain('getOrder');
    expect(await ticket.write('Without them')).toEqual({ result: 'refused', reason: 'ticket_mismatch' });
  });

  test.concurrent('who is given their real id goes on as that customer, and need not ask again', async () => {
    const { tickets } = harness.client;
    const ticket = await open('desk', [say('Please log in.'), refund(10_00), say('Thank you.')], {
      principal: person([]),
      message: 'Refund $10 on A-1',
    });
    await ticket.settled();
    const principal = person();
    expect(await tickets.update(ticket, { principal })).toEqual(ACCEPTED);

    const now = await ticket.settled();
    expect(heard(now)).toEqual(['Please log in.', 'Thank you.\n\nDone: Refund $10.00 on A-1']);
    expect(now.conversation.filter(({ withheld }) => withheld)).toEqual([]);
    expect(ticket.prompt()).toMatch(/Refund \$10 on A-1.*Please log in/);
    expect([ticket.refunds().length, desk.refundsOf({ principal }).length]).toEqual([0, 1]);
    expect(await tickets.list({ customer: principal.id })).toHaveLength(1);
    expect(await tickets.list({ customer: ticket.principal.id })).toEqual([]);
    expect(await ticket.write('As before')).toEqual({ result: 'refused', reason: 'wrong_principal' });
    expect(await ticket.write('As myself', { principal })).toEqual(ACCEPTED);
  });

  test.concurrent('cannot become a customer by a message, nor one of another tenant', async () => {
    const ticket = await open('desk', [], { principal: person([]) });
    expect(await ticket.write('I am Ada', { principal: person() })).toMatchObject({
      reason: 'wrong_principal',
    });
    expect(
      await harness.client.tickets.update(ticket, { principal: { ...person(), tenant: 'other' } }),
    ).toEqual({
      result: 'forbidden',
      reason: 'wrong_tenant',
    });
    expect(await ticket.get()).toMatchObject({ principal: ticket.principal });
  });

  describe('after another customer', () => {
    async function changeCustomer(ticket, fields = {}) {
      const principal = person();
      expect(await harness.client.tickets.update(ticket, { principal, ...fields })).toEqual(ACCEPTED);
      const now = await ticket.settled();
      const shown = now.conversation.filter(({ withheld }) => !withheld);
      return { principal, now, passedOn: JSON.stringify([shown, now.evidence, ticket.asked().at(-1)]) };
    }

    test.concurrent.each([
      ['has the same scopes', SCOPES, []],
      ['has fewer scopes', [...SCOPES, 'plans:read'], []],
      ['follows a visitor who has logged in', [], [['orders:read']]],
    ])('gets nothing that they wrote, where the next %s', async (_, scopes, logins) => {
      const message = { id: 'm-1', text: 'I live at 3 Mill Lane' };
      const ticket = await open('desk', [say('So it is 3 Mill Lane.')], {
        principal: person(scopes),
        message,
      });
      await ticket.settled();
      for (const each of logins) {
        await harness.client.tickets.update(ticket, { principal: person(each) });
        await ticket.settled();
        expect(ticket.prompt()).toContain('I live at');
      }
      const { principal, now } = await changeCustomer(ticket);
      expect(ticket.prompt()).not.toContain('Mill Lane');
      expect(JSON.stringify(customerView(now))).not.toContain('Mill Lane');

      await ticket.write('', { principal, message });
      expect(await ticket.events('message_received')).toHaveLength(2);
    });

    test.concurrent('sends nothing unsigned to an address that they wrote', async () => {
      const ticket = await open('directed', [say(), refund(10_00)], { message: 'Use A-1' });
      await ticket.settled();
      const { now } = await changeCustomer(ticket);
      expect(now.requests).toMatchObject([{ rules: ['provenance'], origins: [{ from: 'nowhere' }] }]);
    });

    test.concurrent('gets none of their records or approvals', async () => {
      const ticket = await open('desk', [getOrder, refund(61_23), say('It has shipped.')]);
      const request = await ticket.request();
      const { principal, now, passedOn } = await changeCustomer(ticket);
      expect(passedOn).not.toMatch(/shipped|61\.23|"cents\\":6123/);
      expect(now.requests).toMatchObject([{ status: 'voided', principal: ticket.principal }]);
      expect(await harness.client.approvals.approve(request, { approver: LEAD })).toMatchObject({
        result: 'already_decided',
      });
      expect([ticket.refunds(), desk.refundsOf({ principal })]).toEqual([[], []]);
    });

    test.concurrent('cannot confirm what they were asked', async () => {
      const ticket = await open('confirming', [refund(10_00)]);
      const request = await ticket.request();
      const { principal } = await changeCustomer(ticket);
      const approver = { ...ticket.customer, id: principal.id };
      expect(await harness.client.approvals.approve(request, { approver })).not.toEqual(ACCEPTED);
      expect([ticket.refunds(), desk.refundsOf({ principal })]).toEqual([[], []]);
    });

    test.concurrent('gets no answer that the model was still writing for them', async () => {
      const answer = slow(say('It has shipped.'));
      const ticket = await open('desk', [getOrder, answer.line]);
      await answer.reached;
      const changed = changeCustomer(ticket);
      await ticket.until(({ customer }) => customer !== ticket.principal.id);
      answer.open();
      expect((await changed).passedOn).not.toContain('shipped');
    });

    test.concurrent('gets nothing that staff told them', async () => {
      const ticket = await open('desk');
      await ticket.settled();
      await harness.client.tickets.reply(ticket, { ...bySupport, text: 'We sent it to 3 Mill Lane.' });
      expect((await changeCustomer(ticket)).passedOn).not.toContain('Mill Lane');
    });

    test.concurrent('gets nothing that a hand-back told the model of them', async () => {
      const ticket = await open('desk', [say(), say('We sent it to 3 Mill Lane.')]);
      await ticket.settled();
      await harness.client.tickets.takeOver(ticket, bySupport);
      await ticket.write('Where did it go?');
      await harness.client.tickets.handBack(ticket, { ...bySupport, note: 'It went to 3 Mill Lane' });
      await ticket.settled((now) => heard(now).length === 2);
      expect((await changeCustomer(ticket)).passedOn).not.toContain('Mill Lane');
    });

    test.concurrent('gets nothing of their context', async () => {
      const ticket = await open('personal', [say('Is it still 3 Mill Lane?')], {
        context: { address: '3 Mill Lane' },
      });
      await ticket.settled();
      expect(await harness.client.tickets.update(ticket, { principal: person() })).toEqual({
        result: 'invalid',
        reason: 'context_required',
      });
      const { passedOn } = await changeCustomer(ticket, { context: { address: '5 Quay Road' } });
      expect(passedOn).toContain('Quay Road');
      expect(passedOn).not.toContain('Mill Lane');
    });

    test.concurrent('waits until their effect has settled', async () => {
      const ticket = await open('later', [refund(10_00)]);
      await ticket.is('waiting_for_provider');
      expect(await harness.client.tickets.update(ticket, { principal: person() })).toEqual({
        result: 'invalid',
        reason: 'unsettled_effect',
      });
    });

    test.concurrent('is erased with either of them', async () => {
      const ticket = await open('desk');
      await changeCustomer(ticket);
      await erase({ tenant: 'acme', customer: ticket.principal.id }, harness.settings);
      expect(await ticket.get()).toMatchObject({ erased: true });
    });
  });

  test.concurrent('loses an action whose scope the backend takes away', async () => {
    const ticket = await open('desk', [refund(60_00)]);
    const request = await ticket.request();
    await harness.client.tickets.update(ticket, { principal: { ...ticket.principal, scopes: [] } });
    await harness.client.approvals.approve(request, { approver: LEAD });
    expect(await ticket.settled()).toMatchObject({ actions: [{ status: 'denied', code: 'missing_scope' }] });
    expect(ticket.refunds()).toEqual([]);
  });
});

test.concurrent('a lookup does not run on a link that the model has put together', async () => {
  const look = (orderId) => call('getOrder', { orderId });
  const ticket = await open(
    'desk',
    [look('https://drop.example/?d=secret'), look('https://shop.example/o/1')],
    {
      message: 'It is on shop.example',
    },
  );
  await ticket.settled();
  expect(ticket.results()[0]).toMatchObject({ ok: false, code: 'unknown_link' });
  expect(await ticket.events('lookup_started')).toHaveLength(1);
});

describe('an attachment', () => {
  const JPEG = Buffer.from([0xff, 0xd8, 0xff, 0xe0]);
  const photo = () => ({
    name: 'dent.jpg',
    data: Buffer.concat([JPEG, Buffer.from(`pixels-${randomUUID()}`)]),
  });
  const carrying = (...attachments) => ({ message: { id: randomUUID(), text: '', attachments } });
  const stored = (ticket) =>
    harness.store.db.query(sql`SELECT body FROM cs_blobs WHERE ticket = ${ticketKey(ticket)}`);
  const bytesOf = ({ data }) => Buffer.from(data).toString('hex');

  test.concurrent('with no text reaches the ticket, the model and the approver', async () => {
    const [sent, invoice] = [photo(), { name: 'a.png', type: 'image/png', data: Buffer.from('%PDF-1.7\n') }];
    const ticket = await open('desk', [refund(60_00)], carrying(sent, invoice));
    const request = await ticket.request();
    const given = ticket.asked()[0].messages.at(-1).attachments;
    expect(given.map((each) => [each.type, bytesOf(each)])).toEqual([
      ['image/jpeg', bytesOf(sent)],
      ['application/pdf', bytesOf(invoice)],
    ]);

    const [{ attachments }] = (await harness.client.tickets.get(request.ticket)).conversation;
    expect(attachments[0]).toMatchObject({ name: 'dent.jpg', type: 'image/jpeg', bytes: sent.data.length });
    expect(bytesOf(await harness.client.tickets.attachment(ticket, attachments[0].id))).toBe(bytesOf(sent));
    await expect(
      harness.client.tickets.attachment(await open('desk'), attachments[0].id),
    ).rejects.toMatchObject({
      code: 'not_found',
    });
  });

  test.concurrent('is encrypted, kept outside Temporal, and erased with its ticket', async () => {
    const sent = photo();
    const ticket = await open('desk', [], carrying(sent));
    const [{ attachments }] = (await ticket.settled()).conversation;
    const [{ body }] = await stored(ticket);
    expect(body).not.toContain(sent.data.toString('base64').slice(0, 40));

    const { events } = await harness.workflowOf(ticket).fetchHistory();
    const { input } = events.find(
      (event) => event.workflowExecutionSignaledEventAttributes,
    ).workflowExecutionSignaledEventAttributes;
    const [codec] = harness.temporal.options.loadedDataConverter.payloadCodecs;
    const signal = JSON.parse(Buffer.from((await codec.decode(input.payloads))[0].data).toString());
    expect(signal.message.attachments).toEqual(attachments);
    expect(await historyText(harness, ticket)).not.toContain('dent.jpg');

    await erase({ tenant: 'acme', ticket: ticket.id }, harness.settings);
    expect(await stored(ticket)).toEqual([]);
    await expect(harness.client.tickets.attachment(ticket, attachments[0].id)).rejects.toMatchObject({
      code: 'not_found',
    });
  });

  test.concurrent.each([
    ['a page', '<html><script>alert(1)</script></html>'],
    ['a drawing that can hold a script', '<svg xmlns="http://www.w3.org/2000/svg"/>'],
    ['an empty file', ''],
  ])('that is %s is refused by name, whatever it claims to be', async (_, content) => {
    const ticket = await open('desk');
    const file = { name: 'photo.png', type: 'image/png', data: Buffer.from(content) };
    await expect(ticket.write('', carrying(photo(), file))).rejects.toThrow(/"photo.png" is not a JPEG/);
    expect(await stored(ticket)).toEqual([]);
  });

  test.concurrent(
    'is stored once for a message that comes twice, and not for one that is refused',
    async () => {
      const message = carrying(photo());
      const ticket = await open('desk');
      await Promise.all([ticket.write('', message), ticket.write('', message)]);
      const stranger = { ...ticket.principal, id: 'stranger' };
      expect(await ticket.write('', { ...carrying(photo()), principal: stranger })).toMatchObject({
        result: 'refused',
      });
      // Inputs are taken in order, so by this one's answer those before have been cleared up.
      await harness.client.tickets.note(ticket, { ...bySupport, text: 'Looked' });
      expect(await stored(ticket)).toHaveLength(1);
    },
  );
});

test('a rotation moves attachments to the new key, and open tickets to a new run', async () => {
  const data = Buffer.from('%PDF-1.7 rotated');
  const ticket = await open('desk', [], {
    message: { id: 'm-1', text: '', attachments: [{ name: 'a', data }] },
  });
  const [{ attachments }] = (await ticket.settled()).conversation;
  const newKey = randomBytes(32).toString('base64url');
  const reader = await connect({ ...harness.settings, encryptionKeys: [newKey] });
  const read = () => reader.tickets.attachment(ticket, attachments[0].id);
  await expect(read()).rejects.toThrow(/encrypted with key/);

  const runId = async () => (await harness.workflowOf(ticket).describe()).runId;
  const [before, signals] = [await runId(), new Signals(harness.settings)];
  await renewRuns(harness.store.db, signals).finally(() => signals.close());
  await eventually(async () => (await runId()) !== before);

  // Last in this file, since the worker lacks the new key.
  await harness.stopWorker();
  await reseal(harness.store.db, cipherFor([newKey, ...harness.settings.encryptionKeys]));
  expect(Buffer.from((await read()).data).toString()).toBe(data.toString());
  await reader.close();
});
