import { describe, expect, test } from '@jest/globals';
import { allow, ask } from 'countersign';
import { refund, WAIT } from '../support/case.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice();
const twoLeads = { policy: () => ask({ role: 'lead', signatures: 2 }) };

describe('who may sign', () => {
  test.concurrent('two signatures take two people, however often the first one signs', async () => {
    const ticket = await office.open([refund(300_00)], { tool: twoLeads });
    const request = await ticket.request();

    expect(await office.approvals.approve(request, ticket.by('ann'))).toMatchObject({ result: 'accepted' });
    expect((await office.approvals.approve(request, ticket.by('ann'))).result).toBe('already_decided');
    expect((await ticket.request()).status).toBe('open');
    expect(await office.approvals.list({ approver: ticket.by('bo').approver })).toHaveLength(1);
    expect(ticket.sends()).toEqual([]);

    await office.approvals.approve(request, ticket.by('bo'));
    const { requests } = await ticket.endsAs('committed');
    expect(requests[0]!.signatures.map(({ by }) => by.id)).toEqual(['ann', 'bo']);
    expect(ticket.paid()).toEqual([300_00]);
  });

  test.concurrent('one rejection ends a request that another lead has signed', async () => {
    const ticket = await office.open([refund(300_00)], { tool: twoLeads });
    const request = await ticket.request();
    await office.approvals.approve(request, ticket.by('ann'));
    await office.approvals.reject(request, ticket.by('bo'));

    expect((await office.approvals.approve(request, ticket.by('cy'))).result).toBe('already_decided');
    await ticket.endsAs('rejected');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('where two rules ask for two roles, both must sign', async () => {
    const limits = [{ name: 'any', per: 'tenant', window: '1h', max: 1, amount: () => 2 } as const];
    const ticket = await office.open([refund(20_00)], { tool: { limits } });
    const request = await ticket.request();

    await office.approvals.approve(request, ticket.by('ann', 'lead'));
    expect((await office.approvals.approve(request, ticket.by('bo', 'lead'))).result).not.toBe('accepted');
    expect((await ticket.request()).status).toBe('open');
    await office.approvals.approve(request, ticket.by('sam', 'support'));
    await ticket.endsAs('committed');
  });

  test.concurrent('the wrong role, the wrong tenant and the requester leave a request open', async () => {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    const { tenant, id } = ticket.principal;
    const strangers = [
      ticket.by('ann', 'intern').approver,
      { ...ticket.by('ann').approver, tenant: 'another-shop' },
      ticket.by(id, 'lead').approver,
      { kind: 'customer', tenant, id } as const,
    ];

    for (const approver of strangers) {
      expect((await office.approvals.approve(request, { approver, ...WAIT })).result).toBe('forbidden');
      expect(await office.approvals.list({ approver })).toEqual([]);
    }
    expect((await office.approvals.reject(request, ticket.by('ann', 'intern'))).result).toBe('forbidden');
    expect((await ticket.request()).status).toBe('open');
    expect(await ticket.events('input_answered')).toHaveLength(strangers.length + 1);
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent("a customer's confirmation can come from that customer alone", async () => {
    const ticket = await office.open([refund(20_00)], { tool: { policy: () => ask({ role: 'customer' }) } });
    const request = await ticket.request();
    const { tenant } = ticket.ref;
    const customer = (id: string) => ({ approver: { kind: 'customer', tenant, id } as const, ...WAIT });

    expect((await office.approvals.approve(request, customer('mallory'))).result).toBe('forbidden');
    expect((await office.approvals.approve(request, ticket.by('ann', 'customer'))).result).toBe('forbidden');
    expect((await office.approvals.approve(request, customer('alice'))).result).toBe('accepted');
    await ticket.endsAs('committed');
    expect(await ticket.receipts()).toEqual(['confirm', 'done']);
  });

  test.concurrent('a signature over anything but the waiting request is refused as changed', async () => {
    const ticket = await office.open([refund(200_00)]);
    const request = await ticket.request();
    const expiresAt = new Date(Date.parse(request.expiresAt) + 60_000).toISOString();

    for (const change of [{ summary: 'Refund $2.00' }, { digest: '0'.repeat(64) }, { expiresAt }])
      expect((await office.approvals.approve({ ...request, ...change }, ticket.by('ann'))).result).toBe(
        'changed',
      );
    expect((await ticket.request()).status).toBe('open');
  });
});

describe('one use', () => {
  test.concurrent('the same refund again needs a new signature', async () => {
    const ticket = await office.open([refund(20_00)]);
    const first = await ticket.request();
    await office.approvals.approve(first, ticket.by('ann'));
    await ticket.endsAs('committed');

    await ticket.write('Once more', [refund(20_00)]);
    expect(await ticket.request(1)).toMatchObject({ digest: first.digest, status: 'open' });
    expect((await office.approvals.approve(first, ticket.by('bo'))).result).toBe('already_decided');
    await ticket.endsAs('requested');
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('a repeat of a committed action needs a person, though the policy allows it', async () => {
    const ticket = await office.open([refund(20_00), refund(20_00)], { tool: { policy: allow } });
    expect((await ticket.request()).needs).toEqual([{ role: 'support', count: 1 }]);
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('a proposal identical to an open request joins it', async () => {
    const ticket = await office.open([refund(20_00), refund(20_00)]);
    await office.approvals.approve(await ticket.request(), ticket.by('ann'));
    expect((await ticket.endsAs('committed')).requests).toHaveLength(1);
    expect(ticket.paid()).toEqual([20_00]);
  });

  test.concurrent('a repeat under the same idempotency key gets the first answer', async () => {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    const approve = () => office.approvals.approve(request, { ...ticket.by('ann'), idempotencyKey: 'click' });
    await approve();
    await ticket.endsAs('committed');

    expect((await approve()).result).toBe('accepted');
    expect(await ticket.events('input_answered')).toHaveLength(1);
  });
});
