import { describe, expect, test } from '@jest/globals';
import { allow, ask, ModelError } from 'countersign';
import { dollars, refund } from '../support/case.ts';
import { gate, untilPast } from '../support/gate.ts';
import { eventually } from '../support/harness.ts';
import { HANDED_OVER, repliesOf } from '../support/desk.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice();
const asking = (options: Parameters<typeof ask>[0]) => ({
  tool: { policy: () => ask({ role: 'lead', ...options }) },
});

describe('while nobody signs', () => {
  test.concurrent('one reminder is journalled, then the second role may sign', async () => {
    const escalate = { after: 400, to: 'manager' };
    const ticket = await office.open([refund(20_00)], asking({ remindAfter: 200, escalate }));
    const { requests } = await ticket.until((now) => now.requests[0]?.escalatedTo === 'manager');
    await eventually(async () => (await ticket.events('request_reminded')).length > 0);

    const manager = ticket.by('max', 'manager');
    expect(await office.approvals.list({ approver: manager.approver })).toHaveLength(1);
    expect(await office.approvals.list({ approver: ticket.by('ann').approver })).toHaveLength(1);
    expect((await office.approvals.approve(requests[0]!, manager)).result).toBe('accepted');
    await ticket.endsAs('committed');
    expect(await ticket.events('request_reminded')).toHaveLength(1);
  });

  test.concurrent('an edit by the second role is a full signature', async () => {
    const ticket = await office.open([refund(20_00)], asking({ escalate: { after: 100, to: 'manager' } }));
    const request = (await ticket.until(({ requests }) => requests[0]?.escalatedTo)).requests[0]!;
    const input = { ...request.input, cents: 10_00 };
    await office.approvals.edit(request, { ...ticket.by('max', 'manager'), input });

    await ticket.endsAs('committed');
    expect(ticket.paid()).toEqual([10_00]);
  });

  test.concurrent('the second role may not sign before its time', async () => {
    const ticket = await office.open([refund(20_00)], asking({ escalate: { after: '1h', to: 'manager' } }));
    const manager = ticket.by('max', 'manager');

    expect((await office.approvals.approve(await ticket.request(), manager)).result).toBe('forbidden');
    expect(await office.approvals.list({ approver: manager.approver })).toEqual([]);
  });

  test.concurrent('at expiry the customer is told that nothing was done', async () => {
    const ticket = await office.open([refund(20_00)], asking({ expires: 500 }));
    const { requests } = await ticket.endsAs('expired');

    expect(await ticket.lastReply()).toContain('Not done, the request expired: Refund $20.00');
    expect((await office.approvals.approve(requests[0]!, ticket.by('ann'))).result).toBe('expired');
    expect(await office.approvals.list({ approver: ticket.by('ann').approver })).toEqual([]);
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('the customer is told of the expiry even when the model is down', async () => {
    const setup = { ...asking({ expires: 300 }), agent: { hold: '1h' } } as const;
    const ticket = await office.open(
      [refund(20_00), () => Promise.reject(new ModelError('rejected'))],
      setup,
    );

    const expired = await ticket.endsAs('expired');
    expect(expired.outcome).toBe('model_unavailable');
    expect(repliesOf(expired)).toEqual(['Not done, the request expired: Refund $20.00', HANDED_OVER]);
  });

  test.concurrent('a message ends the hold, so the customer never waits for the approver', async () => {
    const ticket = await office.open([refund(20_00)], { agent: { hold: '1h' } });
    await ticket.until(({ requests }) => requests[0]);
    await ticket.write('Hello?');

    expect((await ticket.settled()).status).toBe('waiting_for_approver');
    expect(ticket.results()).toMatchObject([{ ok: false, code: 'awaiting_approval' }]);
  });
});

describe('between the signature and the send', () => {
  test.concurrent('an approval that expires unused is not used', async () => {
    const lastCheck = gate();
    let loads = 0;
    const facts = async () => (loads++ > 0 && (await lastCheck.pass()), { refundableCents: 99_00 });
    const ticket = await office.open([refund(20_00)], { tool: { ...asking({ expires: '4s' }).tool, facts } });
    const request = (await ticket.until(({ requests }) => requests[0])).requests[0]!;
    await office.approvals.approve(request, ticket.by('ann'));
    await untilPast(request.expiresAt);
    lastCheck.open();

    await ticket.endsAs('expired');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a changed summary asks again', async () => {
    let card = 'visa';
    const summary = ({ cents }: { cents: number }) => `Refund ${dollars(cents)} to ${card}`;
    const ticket = await office.open([refund(20_00)], { tool: { summary } });
    const first = await ticket.request();
    card = 'amex';
    await office.approvals.approve(first, ticket.by('ann'));

    const second = await ticket.request(1);
    expect(second).toMatchObject({ summary: 'Refund $20.00 to amex', status: 'open', signatures: [] });
    expect(ticket.sends()).toEqual([]);
    await office.approvals.approve(second, ticket.by('ann'));
    await ticket.endsAs('committed');
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('a stricter rule asks again', async () => {
    let role = 'lead';
    const ticket = await office.open([refund(20_00)], { tool: { policy: () => ask({ role }) } });
    const first = await ticket.request();
    role = 'finance';
    await office.approvals.approve(first, ticket.by('ann'));

    expect((await ticket.request(1)).needs).toContainEqual({ role: 'finance', count: 1 });
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a looser rule does not run a request that nobody has signed', async () => {
    let verdict = ask({ role: 'lead' }) as ReturnType<typeof ask | typeof allow>;
    const ticket = await office.open([refund(20_00)], { tool: { policy: () => verdict } });
    await ticket.request();
    verdict = allow();
    await ticket.write('Just do it', [refund(20_00)]);

    expect((await ticket.settled()).requests).toMatchObject([{ status: 'open' }]);
    expect(ticket.sends()).toEqual([]);
  });
});
