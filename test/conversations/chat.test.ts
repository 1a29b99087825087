// What the model reads and the customer gets, as messages, confirmations and the backend's facts come in.
import { describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { wordingFor } from '../../src/core/engine/wording.ts';
import { ask, pending } from '../../src/index.ts';
import { call, LEAD, refundDesk, say, SUPPORT } from '../support/desk.ts';
import { ACCEPTED, finish, getOrder, handoff, heard, refund, SCOPES, slow, talkTo } from './talk.ts';

const desk = refundDesk();
const agent = (fields = {}) => desk.agent({ hold: 0, finish, ...fields });
const withRefund = (tool, fields = {}) => agent({ tools: { refund: desk.refund(tool) }, ...fields });
const LABEL = 'https://labels.example.com/r/81';
const labelled = (within?) => ({
  output: z.object({ labelUrl: z.string() }),
  run: () => pending('ret_1', { output: { labelUrl: LABEL, cost: 'internal' }, within }),
});

const { harness, open } = talkTo(desk, {
  agents: {
    desk: agent(),
    strict: agent({ strict: true }),
    // The turn would wait an hour for staff.
    confirming: withRefund({ policy: () => ask({ role: 'customer' }) }, { hold: '1h' }),
    personal: agent({
      instructions: ({ principal, context, locale }) => `Help ${principal.id} (${context.plan}, ${locale}).`,
    }),
    broken: agent({ instructions: ({ context }) => context.missing.name }),
    returns: withRefund(labelled('30d'), { finish: undefined }),
    hasty: withRefund(labelled(300)),
    checked: agent({ finish: undefined }),
    paused: agent({ delayAfter: 100 }),
  },
});
const customerTexts = ({ messages }) =>
  messages.flatMap(({ role, text }) => (role === 'customer' ? [text] : []));

describe('messages in quick succession', () => {
  test.concurrent('get one answer, and the one that they overtook is not sent', async () => {
    const greeting = slow(say('Hi! How can I help?'));
    const ticket = await open('desk', [greeting.line, getOrder, say('It has shipped.')], { message: 'hi' });
    await greeting.reached;
    await ticket.write('where is my order');
    await ticket.write('A-1030');
    expect(await ticket.get()).toMatchObject({ status: 'working', settled: false });
    greeting.open();

    const now = await ticket.settled();
    expect(heard(now)).toEqual(['It has shipped.']);
    expect(now.turns.map(({ outcome }) => outcome)).toEqual(['overtaken', 'replied']);
    expect(customerTexts(ticket.asked()[1])).toEqual(['hi', 'where is my order', 'A-1030']);
    expect(ticket.prompt()).toContain('Your last answer was not sent.');
  });

  /** The customer writes again during each of these lines. */
  async function interrupted(name, lines) {
    const steps = lines.map(slow);
    const ticket = await open(name, [...steps.map(({ line }) => line), say('Last.')]);
    for (const step of steps) {
      await step.reached;
      await ticket.write('And another thing');
      step.open();
    }
    return { ticket, now: await ticket.settled() };
  }

  test.concurrent('overtake at most three answers in a row', async () => {
    const { now } = await interrupted('desk', ['1', '2', '3', '4', '5'].map(say));
    expect([heard(now), now.unanswered]).toEqual([['4', 'Last.'], 0]);
  });

  test.concurrent('stop every action that has not taken them into account, and not in silence', async () => {
    const { ticket, now } = await interrupted('desk', Array(5).fill(refund(10_00)));
    expect([heard(now), ticket.refunds()]).toEqual([['delayed', 'Last.'], []]);
  });

  test.concurrent('each get a strict agent’s answer', async () => {
    expect(heard((await interrupted('strict', [say('1')])).now)).toEqual(['1', 'Last.']);
  });
});

describe('a model that is denied', () => {
  test.concurrent('and corrects itself leaves one true receipt', async () => {
    const ticket = await open('desk', [refund(500_00), refund(20_00), say('Thank you.')]);
    expect(heard(await ticket.settled())).toEqual(['Thank you.\n\nDone: Refund $20.00 on A-1']);
  });

  test.concurrent('leaves one too if a message comes before the correction', async () => {
    const apology = slow(say('That is too much.'));
    const ticket = await open('desk', [refund(500_00), apology.line, refund(20_00), say('Thank you.')]);
    await apology.reached;
    await ticket.write('I meant $20');
    apology.open();
    expect(heard(await ticket.settled())).toEqual(['Thank you.\n\nDone: Refund $20.00 on A-1']);
  });

  test.concurrent('and gives up leaves a receipt without the tool’s description', async () => {
    const ticket = await open('desk', [refund(500_00), say('I am sorry.')]);
    expect(heard(await ticket.settled())).toEqual(['I am sorry.\n\nNot done, declined: your request']);
  });
});

describe('instructions as a function', () => {
  const fields = { context: { plan: 'gold' }, locale: 'de' };

  test.concurrent('get the ticket, and each request to the model extends the one before', async () => {
    const { tickets, approvals } = harness.client;
    const overtaken = slow(say('Overtaken.'));
    const script = [getOrder, overtaken.line, refund(60_00), say('Draft'), say(), handoff];
    const ticket = await open('personal', script, fields);
    await overtaken.reached;
    await ticket.write('Refund it');
    overtaken.open();
    await approvals.approve(await ticket.request(), { approver: LEAD });
    await ticket.settled(({ actions }) => actions[0].status === 'committed');
    await tickets.tell(ticket, { id: 'f-1', text: 'The parcel is back' });
    await ticket.is('with_people');
    await ticket.write('Hello?');
    await tickets.handBack(ticket, { approver: SUPPORT, note: 'Yours again' });
    await ticket.is('waiting_for_customer');

    const asked = ticket.asked();
    expect(asked).toHaveLength(7);
    for (const [index, { instructions, tools, messages }] of asked.slice(1).entries()) {
      const before = asked[index];
      expect([instructions, tools]).toEqual([`Help ${ticket.principal.id} (gold, de).`, before.tools]);
      expect(messages.slice(0, before.messages.length)).toEqual(before.messages);
    }
    const { turns } = await ticket.get();
    const days = new Set(turns.map(({ startedAt }) => startedAt.slice(0, 10)));
    expect(ticket.prompt().match(/Today is [^"]*/g)).toEqual(
      [...days].map((day) => `Today is ${day} (UTC). The customer’s locale is de.`),
    );
  });

  test.concurrent('that throw hand the ticket over, and the customer is told', async () => {
    const now = await (await open('broken')).is('with_people');
    expect([now.handover.outcome, heard(now)]).toEqual(['failed', ['handed_over']]);
  });
});

describe('a confirmation', () => {
  const WAITING = 'Not done yet, waiting for your confirmation: Refund $10.00 on A-1';

  test.concurrent('is asked for at once, and the model knows whose it is', async () => {
    const ticket = await open('confirming', [refund(10_00), say('Please confirm.'), say('Thank you.')]);
    const asking = await ticket.settled();
    expect([asking.status, heard(asking)]).toEqual([
      'waiting_for_customer',
      [`Please confirm.\n\n${WAITING}`],
    ]);
    expect(ticket.results()).toMatchObject([{ code: 'awaiting_approval', approver: 'customer' }]);

    await harness.client.approvals.approve(asking.requests[0], { approver: ticket.customer });
    expect(heard(await ticket.settled()).at(-1)).toBe('Thank you.\n\nDone: Refund $10.00 on A-1');
  });

  test.concurrent('differs for the model from an approval by staff', async () => {
    const ticket = await open('desk', [refund(60_00)]);
    await ticket.is('waiting_for_approver');
    expect(ticket.results()).toMatchObject([{ code: 'awaiting_approval', approver: 'staff' }]);
  });

  test.concurrent('is not given by typing "yes": the customer is shown the way', async () => {
    const ticket = await open('confirming', [refund(10_00), say(), refund(10_00), say('Good.')]);
    const request = await ticket.request();
    await ticket.write('yes');
    const now = await ticket.settled();
    expect(heard(now).at(-1)).toBe(`Good.\n\n${WAITING}\n${wordingFor().notices.how_to_confirm}`);
    expect([now.requests, ticket.refunds()]).toEqual([[request], []]);

    expect(await harness.client.approvals.approve(request, { approver: ticket.customer })).toEqual(ACCEPTED);
    await ticket.settled();
    expect(ticket.refunds()).toHaveLength(1);
  });
});

describe('work that takes days', () => {
  test.concurrent('gives the model the declared output, which a reply may quote', async () => {
    const ticket = await open('returns', [refund(10_00), say(`Your label: ${LABEL}`), say('Thank you.')]);
    const waiting = await ticket.is('waiting_for_provider');
    expect(ticket.results()).toEqual([{ ok: false, code: 'pending', data: { labelUrl: LABEL } }]);
    expect(heard(waiting)).toEqual([
      `Your label: ${LABEL}\n\nUnder way, not finished yet: Refund $10.00 on A-1`,
    ]);
    const [{ at, until }] = await ticket.events('effect_pending');
    expect(until - at).toBe(30 * 24 * 3_600_000);

    await harness.client.effects.report(waiting.effects[0].id, { status: 'committed' });
    expect(heard(await ticket.is('waiting_for_customer')).at(-1)).toMatch(/Done: Refund/);
  });

  test.concurrent('goes to staff at its own horizon, and a late report still settles it', async () => {
    const ticket = await open('hasty', [refund(10_00)]);
    const late = await ticket.is('waiting_for_staff');
    expect(heard(late).at(-1)).toMatch(/Not confirmed, we are checking/);
    await harness.client.effects.report(late.effects[0].id, { status: 'committed' });
    expect(await ticket.is('waiting_for_customer')).toMatchObject({ effects: [{ status: 'committed' }] });
  });
});

describe('a fact from the backend', () => {
  const fact = { id: 'f-1', text: 'The warehouse has it', data: { url: LABEL } };

  test.concurrent('starts one turn however often it is told, and is evidence for the reply', async () => {
    const ticket = await open('checked', [say(), say(`You can follow it at ${LABEL}`)]);
    await ticket.settled();
    for (const _ of [1, 2]) expect(await harness.client.tickets.tell(ticket, fact)).toEqual(ACCEPTED);
    const now = await ticket.settled();
    expect(now.turns.map(({ cause }) => cause)).toEqual(['message', 'news']);
    expect(heard(now).at(-1)).toBe(`You can follow it at ${LABEL}`);
    expect(now.evidence).toMatchObject([{ source: 'backend', data: { text: fact.text } }]);
    expect(ticket.asked()[1].messages.at(-1)).toEqual({
      role: 'note',
      text: expect.stringContaining(fact.text),
    });
    expect(JSON.stringify(now.conversation)).not.toContain(fact.text);
  });

  test.concurrent('that comes while the model writes gets a turn of its own', async () => {
    const answer = slow(say('Not yet.'));
    const ticket = await open('desk', [answer.line, say('Now it has.')]);
    await answer.reached;
    await harness.client.tickets.tell(ticket, fact);
    answer.open();
    expect(heard(await ticket.settled()).at(-1)).toBe('Now it has.');
  });

  test.concurrent('reopens a resolved ticket, and a closed one refuses it', async () => {
    const { tickets } = harness.client;
    const ticket = await open('desk', [call('resolve'), say(), say('It is here.')]);
    await ticket.is('resolved');
    await tickets.tell(ticket, fact);
    expect(heard(await ticket.is('waiting_for_customer')).at(-1)).toBe('It is here.');
    await tickets.cancel(ticket);
    expect(await tickets.tell(ticket, { ...fact, id: 'f-2' })).toEqual({ result: 'closed' });
  });

  test.concurrent('waits for the hand-back while people have the ticket', async () => {
    const { tickets } = harness.client;
    const ticket = await open('desk', [handoff, say('It is here.')]);
    await ticket.is('with_people');
    await tickets.reply(ticket, { approver: SUPPORT, text: 'We will let you know.' });
    await tickets.tell(ticket, fact);
    expect(ticket.asked()).toHaveLength(1);
    await tickets.handBack(ticket, { approver: SUPPORT });
    expect(heard(await ticket.is('waiting_for_customer')).at(-1)).toBe('It is here.');
  });

  test.concurrent('that came before its ticket can be told again', async () => {
    const { tickets } = harness.client;
    expect(await tickets.tell({ tenant: 'acme', id: 'early' }, fact)).toEqual({ result: 'not_found' });
    const ticket = await open('desk', [], { id: 'early' });
    expect(await tickets.tell(ticket, fact)).toEqual(ACCEPTED);
    expect((await ticket.settled()).evidence).toHaveLength(1);
  });
});

describe('a pause', () => {
  const of = (tenant) => ({ principal: { tenant, id: `${tenant}-customer`, scopes: SCOPES } });

  test.concurrent('of every agent stops model calls, and its lift resumes the tickets', async () => {
    const { pauses } = harness.client;
    await pauses.set({ tenant: 'stopped', by: 'ops' });
    const ticket = await open('paused', [getOrder, say('It has shipped.')], of('stopped'));
    await ticket.until((now) => now.status === 'paused' && heard(now).includes('delayed'));
    expect(heard(await (await open('paused')).settled())).toEqual(['Anything else?']);
    expect(ticket.asked()).toEqual([]);

    expect(await pauses.lift({ tenant: 'stopped', by: 'ops' })).toBe(true);
    const resumed = await ticket.is('waiting_for_customer');
    expect([heard(resumed), resumed.drafts]).toEqual([['delayed', 'It has shipped.'], []]);
  });

  test.concurrent.each([
    ['lookup', getOrder, 'lookup_started'],
    ['action', refund(10_00), 'effect_attempted'],
    ['answer', say(), 'reply_composed'],
  ])('stops the %s that the model was just giving', async (tenant, line, type) => {
    const step = slow(line);
    const ticket = await open('desk', [step.line], of(tenant));
    await step.reached;
    await harness.client.pauses.set({ agent: 'desk', tenant, by: 'ops' });
    step.open();
    await ticket.until(({ status }) => status === 'paused');
    expect(await ticket.events(type)).toEqual([]);
    await harness.client.pauses.lift({ agent: 'desk', tenant });
    await ticket.is('waiting_for_customer');
    expect(await ticket.events(type)).toHaveLength(1);
  });

  test.concurrent('holds a signed action, and costs no signature', async () => {
    const { pauses, approvals } = harness.client;
    const ticket = await open('desk', [refund(60_00)], of('signed'));
    const request = await ticket.request();
    await pauses.set({ tenant: 'signed', by: 'ops' });
    await approvals.approve(request, { approver: { ...LEAD, tenant: 'signed' } });
    await ticket.until(({ status }) => status === 'paused');
    expect(ticket.refunds()).toEqual([]);
    await pauses.lift({ tenant: 'signed' });
    expect(await ticket.is('waiting_for_customer')).toMatchObject({ requests: [{ status: 'used' }] });
    expect(ticket.refunds()).toHaveLength(1);
  });

  test.concurrent('that would match nothing is refused or flagged', async () => {
    const { pauses } = harness.client;
    await open('desk');
    for (const { message, ...target } of [
      { agent: 'suport', message: /agent "suport"/ },
      { agent: 'desk', tool: 'refnud', message: /tool "refnud"/ },
      { tenant: 'Acme', message: /"Acme", but some have "acme"/ },
    ])
      await expect(pauses.set({ ...target, by: 'typist' })).rejects.toThrow(message);
    expect((await pauses.list()).filter(({ by }) => by === 'typist')).toEqual([]);
    expect(await pauses.set({ tenant: 'new', by: 'ops' })).toEqual({
      warnings: ['No ticket has the tenant "new" yet.'],
    });
  });

  test.concurrent('keeps its first author, and its history', async () => {
    const { pauses } = harness.client;
    const own = (all) => all.filter(({ tenant }) => tenant === 'twice');
    await pauses.set({ tenant: 'twice', by: 'first', reason: 'Fraud' });
    await pauses.set({ tenant: 'twice', by: 'second' });
    expect(own(await pauses.list())).toMatchObject([{ by: 'first', reason: 'Fraud' }]);
    await pauses.lift({ tenant: 'twice', by: 'third', reason: 'Over' });
    expect(await pauses.lift({ tenant: 'twice' })).toBe(false);
    expect(own(await pauses.history())).toMatchObject([
      { change: 'lifted', by: 'third', reason: 'Over' },
      { change: 'set', by: 'second' },
      { change: 'set', by: 'first', reason: 'Fraud' },
    ]);
  });
});
