import { describe, expect, test } from '@jest/globals';
import { allow, ask, deny } from 'countersign';
import { customerView } from 'countersign/client';
import { verdictSchema } from '../../src/agent/check.ts';
import { validate } from '../../src/common/validate.ts';
import { refund, WAIT } from '../support/case.ts';
import { gate } from '../support/gate.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice();
const twoLeads = { policy: () => ask({ role: 'lead', signatures: 2 }) };

describe('one rule that asks several roles', () => {
  const both = ask({ role: 'customer' }, { role: 'finance', signatures: 2 });
  const limit = { name: 'large', per: 'customer', window: '1d', max: 0, exceeded: both } as const;

  test.concurrent.each([
    ['policy', { policy: () => both }],
    ['large', { policy: () => allow(), limits: [limit] }],
  ])('%s sends nothing until all have signed', async (rule, tool) => {
    const ticket = await office.open([refund(300_00)], { tool });
    const request = await ticket.request();
    const finance = { role: 'finance', count: 2 };
    expect(request).toMatchObject({ rules: [rule], needs: [{ role: 'customer', count: 1 }, finance] });

    const [confirmation] = customerView(await ticket.settled()).confirmations;
    const approver = { kind: 'customer', tenant: ticket.ref.tenant, id: ticket.principal.id } as const;
    await office.approvals.approve(confirmation!, { approver, ...WAIT });
    await office.approvals.approve(request, ticket.by('ann', 'finance'));
    expect(await ticket.request()).toMatchObject({ status: 'open', missing: [{ ...finance, count: 1 }] });
    expect(ticket.sends()).toEqual([]);

    await office.approvals.approve(request, ticket.by('bo', 'finance'));
    await ticket.endsAs('committed');
    expect(ticket.paid()).toEqual([300_00]);
  });

  test.each([
    [[ask(), ask()], 'to ask several roles, write ask('],
    [ask({}, { role: 'customer', signatures: 2 }), 'also.0: a customer signs once'],
    [ask({ role: 'customer', signatures: 2 }), 'a customer signs once'],
    [ask({}, { rol: 'lead' } as never), 'Unrecognized key: "rol"'],
    [ask({ rol: 'lead' } as never), 'Unrecognized key: "rol"'],
  ])('a wrong verdict says what is wrong (%#)', (verdict, message) => {
    expect(() => validate(verdictSchema, verdict, 'It')).toThrow(message);
  });
});

describe('edit', () => {
  const edit = (cents: unknown, request: { input: object }) => ({
    input: { ...request.input, cents } as never,
  });

  test.concurrent('voids earlier signatures', async () => {
    const ticket = await office.open([refund(300_00)], { tool: twoLeads });
    const original = await ticket.request();
    await office.approvals.approve(original, ticket.by('ann'));
    await office.approvals.edit(original, { ...ticket.by('bo'), ...edit(250_00, original) });

    const edited = await ticket.request(1);
    expect(edited).toMatchObject({ status: 'open', summary: 'Refund $250.00' });
    expect(edited.signatures.map(({ by }) => by.id)).toEqual(['bo']);
    expect((await office.approvals.approve(original, ticket.by('cy'))).result).not.toBe('accepted');
    expect(ticket.sends()).toEqual([]);

    await office.approvals.approve(edited, ticket.by('ann'));
    await ticket.endsAs('committed');
    expect(ticket.paid()).toEqual([250_00]);
  });

  test.concurrent('must pass the schema and the policy, or the request stays as it was', async () => {
    const policy = ({ cents }: { cents: number }) =>
      cents === 13_00 ? deny('unlucky') : ask({ role: 'lead' });
    const ticket = await office.open([refund(100_00)], { tool: { policy } });
    const request = await ticket.request();

    for (const cents of [-5, '40', 13_00, 900_00]) {
      const { result } = await office.approvals.edit(request, {
        ...ticket.by('ann'),
        ...edit(cents, request),
      });
      expect(['invalid', 'forbidden']).toContain(result);
    }
    expect((await ticket.settled()).requests).toMatchObject([{ status: 'open' }]);
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent("cannot raise an amount past the editor's own authority", async () => {
    const policy = ({ cents }: { cents: number }) => ask({ role: cents > 200_00 ? 'finance' : 'lead' });
    const ticket = await office.open([refund(100_00)], { tool: { policy } });
    const request = await ticket.request();
    await office.approvals.edit(request, { ...ticket.by('ann'), ...edit(400_00, request) });

    expect((await ticket.settled()).requests.at(-1)).toMatchObject({ status: 'open' });
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('within the hold, the result of the call says what really ran', async () => {
    const ticket = await office.open([refund(100_00)], { agent: { hold: '1h' } });
    const request = (await ticket.until(({ requests }) => requests[0])).requests[0]!;
    await office.approvals.edit(request, { ...ticket.by('ann'), ...edit(40_00, request) });

    await ticket.endsAs('committed');
    expect(ticket.results()).toMatchObject([{ ok: true, edited: { cents: 40_00 } }]);
    expect(await ticket.receipts()).toEqual(['done']);
  });
});

describe('reject', () => {
  test.concurrent('passes the note to the model, and holds for the rest of the ticket', async () => {
    const ticket = await office.open([refund(60_00)]);
    await office.approvals.reject(await ticket.request(), { ...ticket.by('ann'), note: 'Worn and washed' });
    await ticket.endsAs('rejected');
    expect(ticket.notes().join()).toContain('Worn and washed');
    expect(await ticket.lastReply()).not.toContain('Worn and washed');

    await ticket.write('Try again', [refund(60_00)]);
    expect((await ticket.settled()).requests).toHaveLength(1);
    expect(ticket.results().at(-1)).toEqual({ ok: false, code: 'already_rejected' });
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('$60 refused does not come back as twice $30', async () => {
    const policy = ({ cents }: { cents: number }) => (cents > 50_00 ? twoLeads.policy() : allow());
    const ticket = await office.open([refund(60_00)], { tool: { policy } });
    await office.approvals.reject(await ticket.request(), ticket.by('ann'));

    await ticket.write('Then in halves', [refund(30_00)]);
    expect((await ticket.request(1)).needs).toEqual([{ role: 'lead', count: 2 }]);
    expect(ticket.sends()).toEqual([]);
  });
});

describe('revoke and withdraw', () => {
  /** Approves while an earlier message is still having its turn, which holds the grant back. */
  async function grantedBehind(lastWord: (requestId: string) => { name: string; input: object }[]) {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    const thinking = gate();
    await ticket.write('One more thing', [() => thinking.pass().then(() => lastWord(request.id))]);
    await thinking.reached;
    expect((await office.approvals.approve(request, ticket.by('ann'))).result).toBe('accepted');
    return { ticket, request, thinking };
  }

  test.concurrent('an approval can be revoked until it is used', async () => {
    const { ticket, request, thinking } = await grantedBehind(() => []);
    expect((await office.approvals.revoke(request, ticket.by('eve', 'intern'))).result).toBe('forbidden');
    expect((await office.approvals.revoke(request, ticket.by('ann'))).result).toBe('accepted');
    thinking.open();

    await ticket.endsAs('revoked');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a "never mind" from before the grant wins over it', async () => {
    const { ticket, thinking } = await grantedBehind((request) => [{ name: 'withdraw', input: { request } }]);
    thinking.open();

    await ticket.endsAs('withdrawn');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a revoke during the last check of the facts still stops the send', async () => {
    const lastCheck = gate();
    let approved = false;
    const facts = async () => (approved && (await lastCheck.pass()), { refundableCents: 99_00 });
    const ticket = await office.open([refund(20_00)], { tool: { facts } });
    const request = await ticket.request();
    approved = true;
    await office.approvals.approve(request, ticket.by('ann'));
    await lastCheck.reached;
    expect((await office.approvals.revoke(request, ticket.by('ann'))).result).toBe('accepted');
    lastCheck.open();

    await ticket.endsAs('revoked');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a revoke after use is too late, and says so', async () => {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    await office.approvals.approve(request, ticket.by('ann'));
    await ticket.endsAs('committed');
    expect((await office.approvals.revoke(request, ticket.by('ann'))).result).toBe('already_decided');
  });

  test.concurrent('a cancel voids the request', async () => {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    await office.tickets.cancel(ticket.ref, WAIT);

    expect(await office.approvals.approve(request, ticket.by('ann'))).toEqual({
      result: 'already_decided',
      reason: 'voided',
    });
    await ticket.endsAs('voided');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('a handover leaves it open', async () => {
    const ticket = await office.open([refund(20_00)]);
    const request = await ticket.request();
    await ticket.write('A person, please', [{ name: 'handoff', input: { reason: 'Asked for one' } }]);
    await ticket.settled(({ status }) => status === 'with_people');

    await office.approvals.approve(request, ticket.by('ann'));
    expect((await ticket.endsAs('committed')).status).toBe('with_people');
    expect(await ticket.lastReply()).toBe('Done: Refund $20.00');
  });
});
