import { describe, expect, test } from '@jest/globals';
import { allow, idempotent } from 'countersign';
import { type Case, getOrder, refund } from '../support/case.ts';
import { gate } from '../support/gate.ts';
import { useOffice } from '../support/office.ts';

const office = useOffice();
const allowed = { tool: { policy: allow } };
const staff = (ticket: Case) => ticket.by('sam', 'support');

/** A refund that the policy allows, held in the check of its facts: the last moment before the send. */
async function aboutToSend() {
  const check = gate();
  const facts = () => check.pass().then(() => ({ refundableCents: 99_00 }));
  const ticket = await office.open([refund(20_00)], { tool: { policy: allow, facts } });
  await check.reached;
  return { ticket, check };
}

describe('takeover', () => {
  test.concurrent('silences a model that is in mid-answer, until the ticket is handed back', async () => {
    const thinking = gate();
    const delivered: string[] = [];
    const channel = {
      recovery: idempotent({ keyLifetime: '1h' }),
      run: ({ text }: { text: string }) => void delivered.push(text),
    };
    const ticket = await office.open([() => thinking.pass().then(() => [])], { agent: { channel } });
    await thinking.reached;
    expect((await office.tickets.takeOver(ticket.ref, staff(ticket))).result).toBe('accepted');
    thinking.open();
    await ticket.write('Anyone there?');
    await office.tickets.reply(ticket.ref, { ...staff(ticket), text: 'Sam here.' });

    expect(await ticket.settled()).toMatchObject({ status: 'with_people', takenOverBy: { id: 'sam' } });
    expect(delivered).toEqual(['Sam here.']);
    expect(ticket.modelInputs).toHaveLength(1);

    await office.tickets.handBack(ticket.ref, { ...staff(ticket), note: 'Address confirmed' });
    await ticket.write('Thanks');
    expect((await ticket.settled()).status).toBe('waiting_for_customer');
    expect(delivered.at(-1)).toBe('Thank you for writing.');
    expect(ticket.notes().join()).toMatch(/Sam here\..*Address confirmed/s);
  });

  test.concurrent('stops an effect at the last moment', async () => {
    const { ticket, check } = await aboutToSend();
    await office.tickets.takeOver(ticket.ref, staff(ticket));
    check.open();

    expect((await ticket.endsAs('voided')).effects).toEqual([]);
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent(
    "stops the resends of a refund in doubt, but not those of the staff's own reply",
    async () => {
      const slow = gate();
      let deliveries = 0;
      const run = () => (deliveries++ === 0 ? Promise.reject(new Error('Mail is down')) : undefined);
      const ticket = await office.open([refund(20_00)], {
        ...allowed,
        agent: { channel: { recovery: idempotent({ keyLifetime: '1h' }), run } },
        order: { script: [({ drop }) => slow.pass().then(drop)] },
      });
      await slow.reached;
      await office.tickets.takeOver(ticket.ref, staff(ticket));
      slow.open();
      await office.tickets.reply(ticket.ref, { ...staff(ticket), text: 'Sam here.' });

      expect((await ticket.endsAs('unknown')).conversation.at(-1)).toMatchObject({ delivery: 'sent' });
      expect(ticket.sends()).toHaveLength(1);
    },
  );

  test.concurrent("is not for another tenant's staff", async () => {
    const ticket = await office.open([]);
    const outsider = { ...staff(ticket), approver: { ...staff(ticket).approver, tenant: 'another-shop' } };
    expect((await office.tickets.takeOver(ticket.ref, outsider)).result).toBe('forbidden');
    await ticket.write('Still there?');
    expect((await ticket.settled()).status).toBe('waiting_for_customer');
  });
});

describe('pause', () => {
  const pause = async (tenant: string, tool?: string) => {
    const target = { agent: 'shop', tenant, tool };
    await office.pauses.set({ ...target, by: 'ops', reason: 'Provider incident' });
    return target;
  };
  const customerOf = (tenant: string) => ({ tenant, id: 'alice', scopes: ['orders:read', 'refunds:write'] });

  test.concurrent('makes one tool wait for people until it is lifted', async () => {
    const target = await pause('one-tool', 'refund');
    const setup = { ...allowed, principal: customerOf('one-tool') };
    const ticket = await office.open([getOrder, refund(20_00)], setup);
    const request = await ticket.request();
    expect(ticket.results()).toMatchObject([{ ok: true }, { code: 'awaiting_approval' }]);
    await (await office.open([refund(20_00)], allowed)).endsAs('committed');

    await office.approvals.approve(request, staff(ticket));
    await ticket.endsAs('committed');
    expect(await office.pauses.lift(target)).toBe(true);
    expect((await (await office.open([refund(20_00)], setup)).endsAs('committed')).requests).toEqual([]);
  });

  test.concurrent('catches an action that had already been allowed', async () => {
    const { ticket, check } = await aboutToSend();
    await pause(ticket.ref.tenant, 'refund');
    check.open();

    await ticket.endsAs('requested');
    expect(ticket.sends()).toEqual([]);
  });

  test.concurrent('never turns a denial into a request', async () => {
    await pause('denied', 'refund');
    const ticket = await office.open([refund(900_00)], { ...allowed, principal: customerOf('denied') });
    expect((await ticket.endsAs('denied')).requests).toEqual([]);
  });
});
