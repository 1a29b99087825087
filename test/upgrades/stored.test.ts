import { copyFileSync, createReadStream, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import pg from 'pg';
import sql from 'sql-template-tag';
import { signatureChecker } from '../../src/operations/audit/signatures.ts';
import { verifyLog } from '../../src/operations/audit/verify.ts';
import type { Ticket } from '../../src/client.ts';
import { LEAD, refundDesk, SUPPORT } from '../support/desk.ts';
import { DATABASES, eventually, freshDatabase, type Harness, startHarness } from '../support/harness.ts';
import { RELEASES, releaseAgents } from './release.ts';

describe.each(readdirSync(RELEASES))('what release %s stored', (release) => {
  const path = (name: string) => join(RELEASES, release, name);
  const json = (name: string) => JSON.parse(readFileSync(path(name), 'utf8'));

  test('its audit export verifies, signatures included', async () => {
    const checkSignatures = signatureChecker(json('trusted-keys.json'));
    expect(await verifyLog(createReadStream(path('audit.jsonl')), { checkSignatures })).toMatchObject({
      verdict: 'sound',
    });
  });

  describe.each(DATABASES)('on %s', (kind) => {
    const desk = refundDesk();
    const tickets: Ticket[] = json(`${kind}-tickets.json`);
    const ticketOf = (customer: string) => tickets.find((ticket) => ticket.customer === customer)!;
    let database: Awaited<ReturnType<typeof freshDatabase>>;
    let harness: Harness;

    beforeAll(async () => {
      const { databaseUrl } = (database = await freshDatabase(kind));
      if (kind === 'sqlite') copyFileSync(path('sqlite.db'), databaseUrl);
      else {
        const restorer = new pg.Client(databaseUrl);
        await restorer.connect();
        await restorer.query(readFileSync(path('postgres.sql'), 'utf8')).finally(() => restorer.end());
      }
      harness = await startHarness({
        agents: releaseAgents(desk),
        settings: { databaseUrl },
      });
    });
    afterAll(async () => {
      await harness.stop();
      await database.remove();
    });

    test('reads as it did', async () => {
      const { client } = harness;
      // Its status has since come to say that staff must act.
      const expected = tickets.map((ticket) =>
        ticket.customer === 'unknown' ? { ...ticket, status: 'waiting_for_staff' } : ticket,
      );
      expect(await Promise.all(tickets.map((ticket) => client.tickets.get(ticket)))).toMatchObject(expected);
      expect(await client.tickets.list()).toHaveLength(tickets.length);
      expect(await client.approvals.list({ approver: LEAD })).toHaveLength(2);
      expect(await client.effects.list({ needsAttention: true })).toMatchObject(ticketOf('unknown').effects);
      expect(await client.drafts.list()).toMatchObject(ticketOf('draft').drafts);
      expect(await client.pauses.list()).toMatchObject([{ tool: 'lostRefund' }]);
    });

    test('a search finds it by a part of its id, and by an argument once a worker has read it', async () => {
      const { id, actions } = ticketOf('paid');
      const finds = async (search) =>
        (await harness.client.tickets.list({ search })).some((each) => each.id === id);
      expect(await finds('AID')).toBe(true);
      expect(await eventually(() => finds(actions[0]?.input.orderId))).toBe(true);
    });

    test.each(['holding', 'waiting'])(
      'a %s request can still be approved, and is paid once',
      async (customer) => {
        const ticket = ticketOf(customer);
        await harness.client.approvals.approve(ticket.requests[0]!, { approver: LEAD });
        expect(await harness.client.tickets.wait(ticket)).toMatchObject({ outcome: 'replied' });
        expect(desk.refundsOf(ticket)).toMatchObject([{ cents: 60_00, key: `cs_${ticket.actions[0]?.id}` }]);
      },
    );

    test('what a person refused then still needs a person in a new ticket', async () => {
      const refusals = await harness.store.db.query(sql`SELECT resource, needs FROM cs_refusals`);
      const [edited] = ticketOf('paid').requests;
      expect(refusals).toEqual([{ resource: edited!.resource, needs: expect.any(String) }]);
      expect(JSON.parse(refusals[0].needs)).toEqual(edited!.needs);
    });

    test('each ticket with a timer has a time at which it is due', async () => {
      const due = await harness.store.db.query(sql`SELECT customer FROM cs_tickets WHERE due_at IS NOT NULL`);
      expect(due.map(({ customer }) => customer)).toEqual(expect.arrayContaining(['draft', 'long', 'paid']));
    });

    test('a redelivered message is still a duplicate, and an unknown effect can still be settled', async () => {
      const { client } = harness;
      const paid = ticketOf('paid');
      await client.tickets.send({
        id: paid.id,
        principal: paid.principal,
        message: { id: 'm-1', text: 'Hello' },
      });
      expect((await client.tickets.get(paid)).seq).toBe(paid.seq);

      const settlement = {
        approver: SUPPORT,
        status: 'committed',
        evidence: 'Seen at the provider',
      } as const;
      expect(await client.effects.settle(ticketOf('unknown').effects[0]!, settlement)).toEqual({
        result: 'accepted',
      });
    });
  });
});
