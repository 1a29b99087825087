import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import {
  ask,
  failed,
  handoverNote,
  manual,
  pending,
  prose,
  template,
  templates,
  type TicketRef,
} from '../../src/index.ts';
import {
  call,
  HANDED_OVER,
  LEAD,
  type Line,
  openRequest,
  refundDesk,
  repliesOf,
  say,
  SUPPORT,
} from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const withRefund = (overrides: Parameters<typeof desk.refund>[0]) =>
  desk.agent({ tools: { refund: desk.refund(overrides) } });
const agents = {
  desk: desk.agent({ unknowns: ['Whether the parcel arrived'] }),
  brisk: desk.agent({ hold: 0 }),
  brief: desk.agent({ budget: { steps: 1 } }),
  german: desk.agent({
    context: z.object({ language: z.string() }),
    finish: prose({ check: () => [] }),
    receipts: {
      done: ({ summary, context }) => `${context.language === 'de' ? 'Erledigt' : 'Done'}: ${summary}`,
    },
  }),
  expiring: withRefund({ policy: () => ask({ role: 'lead', expires: 1 }) }),
  failing: withRefund({ run: () => failed('card_closed') }),
  slow: withRefund({ run: () => pending('re_1') }),
  doubtful: withRefund({
    recovery: manual(),
    run: () => Promise.reject(Object.assign(new Error('lost'), { code: 'ECONNRESET' })),
  }),
  buggy: desk.agent({
    tools: {
      refund: desk.refund(),
      getOrder: desk.getOrder({ run: () => Promise.reject(new Error('password hunter2')) }),
    },
  }),
  templated: desk.agent({
    finish: templates({
      status: template({
        description: 'Tell the status',
        evidence: { order: { tool: 'getOrder', shape: z.object({ status: z.string() }) } },
        text: ({ order }) => `Your order is ${order.status}.`,
      }),
    }),
  }),
};

const HOLDING = 'We have your message. A member of our team is checking the answer before it goes out.';

let harness: Harness;
beforeAll(async () => void (harness = await startHarness({ agents })));
afterAll(() => harness.stop());

const refund = (cents: number) => call('refund', { orderId: 'A-1', cents });
const open = (name: keyof typeof agents, script: Line[], options = {}) =>
  desk.open(harness.client, name, script, options);
const settled = (ticket: TicketRef) => harness.client.tickets.wait(ticket, { timeout: '100s' });

describe('receipts', () => {
  test.concurrent.each([
    ['desk', 20_00, 'Done: Refund $20.00 on A-1'],
    ['desk', 200_00, 'Not done, declined: your request'],
    ['brisk', 80_00, 'Not done yet, waiting for approval: Refund $80.00 on A-1'],
    ['expiring', 20_00, 'Not done, the request expired: Refund $20.00 on A-1'],
    ['failing', 20_00, 'Not done, it did not go through: Refund $20.00 on A-1'],
    ['slow', 20_00, 'Under way, not finished yet: Refund $20.00 on A-1'],
    ['doubtful', 20_00, 'Not confirmed, we are checking whether it went through: Refund $20.00 on A-1'],
  ] as const)('%s, %d cents: %s', async (name, cents, receipt) => {
    const ticket = await open(name, [refund(cents)]);
    const now = await harness.client.tickets.wait(ticket, {
      until: (each) => repliesOf(each).length > 0,
      timeout: '100s',
    });
    expect(repliesOf(now)).toEqual([`Anything else?\n\n${receipt}`]);
  });

  test.concurrent('are translated by the ticket’s context, and told once', async () => {
    const ticket = await open('german', [refund(20_00), say('Gern.'), say('Bitte.')], {
      context: { language: 'de' },
    });
    await settled(ticket);
    await harness.client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Danke' } });
    expect(repliesOf(await settled(ticket))).toEqual(['Gern.\n\nErledigt: Refund $20.00 on A-1', 'Bitte.']);
  });

  test.concurrent('go out when the budget ends the turn', async () => {
    const ticket = await settled(await open('brief', [refund(20_00)]));
    expect([ticket.outcome, repliesOf(ticket)]).toEqual([
      'step_budget',
      ['Done: Refund $20.00 on A-1', HANDED_OVER],
    ]);
  });
});

describe('after a rejection', () => {
  async function rejected(text: string) {
    const ticket = await open('desk', [refund(80_00), say(text), say(text)]);
    await harness.client.approvals.reject(await openRequest(harness.client, ticket), { approver: LEAD });
    return settled(ticket);
  }

  test.concurrent('a false claim is held, and the customer gets the receipt alone', async () => {
    const ticket = await rejected('I have refunded $80.');
    expect(ticket).toMatchObject({
      outcome: 'draft',
      reason: 'unsupported_claim',
      status: 'waiting_for_approver',
    });
    expect(repliesOf(ticket)).toEqual(['Not done, declined: Refund $80.00 on A-1', HOLDING]);
  });

  test.concurrent('the truth goes out with the receipt', async () => {
    const ticket = await rejected('That was declined.');
    expect(repliesOf(ticket)).toEqual(['That was declined.\n\nNot done, declined: Refund $80.00 on A-1']);
  });
});

describe('a draft', () => {
  const CLAIM = 'I have refunded $900.';

  async function held() {
    const ticket = await open('desk', [say(CLAIM), say(CLAIM)], { text: 'You owe me $900.' });
    const { drafts } = await settled(ticket);
    return { ticket, draft: drafts[0]! };
  }

  const listed = async () => (await harness.client.drafts.list()).map(({ id }) => id);

  /** What the customer has received, and what the model is told of it in its next turn. */
  async function aftermath(ticket: Awaited<ReturnType<typeof open>>) {
    const received = repliesOf(await settled(ticket));
    await harness.client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Well?' } });
    await settled(ticket);
    const { messages } = desk.model.requestsOf(ticket).at(-1)!;
    return {
      received,
      notes: messages.flatMap((message) => (message.role === 'note' ? [message.text] : [])).join('\n'),
    };
  }

  test.concurrent('is listed with its findings, and sent once', async () => {
    const { ticket, draft } = await held();
    expect(draft).toMatchObject({
      text: CLAIM,
      status: 'open',
      findings: [`No committed action supports "${CLAIM}"`],
    });
    expect(await listed()).toContain(draft.id);

    expect(await harness.client.drafts.send(draft, { approver: SUPPORT })).toEqual({ result: 'accepted' });
    expect(await harness.client.drafts.send(draft, { approver: SUPPORT })).toEqual({
      result: 'already_decided',
      reason: 'sent',
    });
    expect(await listed()).not.toContain(draft.id);
    expect((await aftermath(ticket)).received).toEqual([HOLDING, CLAIM]);
  });

  test.concurrent('is edited, and the model learns what the customer really received', async () => {
    const { ticket, draft } = await held();
    await harness.client.drafts.send(draft, { approver: SUPPORT, text: 'We are checking that.' });
    expect(await aftermath(ticket)).toEqual({
      received: [HOLDING, 'We are checking that.'],
      notes: expect.stringMatching(/A person will review it[^]*received.*"We are checking that\."/),
    });
  });

  test.concurrent('is dropped, and the model learns that nothing went out', async () => {
    const { ticket, draft } = await held();
    await harness.client.drafts.drop(draft, { approver: SUPPORT });
    expect(await harness.client.drafts.send(draft, { approver: SUPPORT })).toEqual({
      result: 'already_decided',
      reason: 'dropped',
    });
    await harness.client.tickets.handBack(ticket, { approver: SUPPORT });
    expect(await aftermath(ticket)).toEqual({
      received: [HOLDING, 'Anything else?'],
      notes: expect.stringMatching(/A person will review it[^]*never saw it/),
    });
  });

  test.concurrent('stays open against another tenant’s staff and an empty edit', async () => {
    const { ticket, draft } = await held();
    const stranger = await harness.client.drafts.send(draft, { approver: { ...SUPPORT, tenant: 'other' } });
    const empty = await harness.client.drafts.send(draft, { approver: SUPPORT, text: ' ' });
    expect([stranger.result, empty.result]).toEqual(['forbidden', 'invalid']);
    expect(await listed()).toContain(draft.id);
    expect(repliesOf(await settled(ticket))).toEqual([HOLDING]);
  });
});

describe('templates', () => {
  const lookUp = { ...call('getOrder', { orderId: 'A-1' }), text: 'I have refunded you.' };

  test.concurrent('are offered to the model, and filled from the evidence', async () => {
    const ticket = await open('templated', [lookUp, say('{"template":"status","evidence":{"order":"E1"}}')]);
    expect(repliesOf(await settled(ticket))).toEqual(['Your order is shipped.']);
    expect(desk.model.requestsOf(ticket)[0]!.instructions).toContain('"template":"status"');
  });

  test.concurrent('let no prose through', async () => {
    const ticket = await settled(await open('templated', [lookUp, say('I have refunded you.')]));
    expect(ticket).toMatchObject({ status: 'with_people', reason: 'invalid_template_choice', drafts: [] });
    expect(repliesOf(ticket)).toEqual([HANDED_OVER]);
  });
});

describe('a handover', () => {
  test.concurrent('tells the goal, the evidence, what was done and what is unknown', async () => {
    const script = [
      call('getOrder', { orderId: 'A-1' }),
      refund(20_00),
      call('handoff', { reason: 'Angry' }),
    ];
    const ticket = await settled(await open('desk', script, { text: 'Where is it?' }));
    expect(handoverNote(ticket.handover!).split('\n').slice(1)).toEqual([
      'The customer wrote: "Where is it?"',
      'Why it stopped: The agent asked for a person (handoff_requested).',
      'The model says, unchecked: "Angry"',
      'Done:',
      '- Refund $20.00 on A-1',
      'Evidence:',
      '- E1 getOrder: {"status":"shipped","refundableCents":10000}',
      'Still unknown:',
      '- Whether the parcel arrived',
    ]);
  });

  test.concurrent('holds neither a raw error nor hidden reasoning', async () => {
    const { handover } = await settled(
      await open('buggy', [{ ...call('getOrder', { orderId: 'A-1' }), native: 'musing' }]),
    );
    expect(handover).toMatchObject({ outcome: 'failed', reason: 'adapter_or_tool_error' });
    expect(JSON.stringify(handover) + handoverNote(handover!)).not.toMatch(/hunter2|musing/);
  });
});
