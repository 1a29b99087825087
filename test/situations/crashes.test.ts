// Real worker processes, each killed as the provider pays. The crash test's checker reads the outcome.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eventsOf, recordedStatus, refundsOf } from '../chaos/evidence.ts';
import { plainTicket, type TicketPlan } from '../chaos/plan.ts';
import { type Result, run } from '../chaos/run.ts';

const killedAsItPays = [{ strike: 'kill', at: 'at_provider', ms: 0 } as const];
const PLANS = {
  killed: { ...plainTicket(0), cents: 80_00, decision: 'reject_once_paid', faults: killedAsItPays },
  stripe: { ...plainTicket(1), provider: 'stripe', faults: killedAsItPays },
} satisfies Record<string, TicketPlan>;

const folder = mkdtempSync(join(tmpdir(), 'countersign-'));
let result: Result;

beforeAll(async () => {
  const servers = {
    temporalAddress: process.env.TEST_TEMPORAL_ADDRESS!,
    databaseUrl: join(folder, 'journal.db'),
  };
  result = await run(Object.values(PLANS), { servers, folder, workers: 2, concurrency: 1 });
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

function outcomeOf({ id, orderId }: TicketPlan) {
  const ticket = result.evidence.tickets.find((each) => each.id === id)!;
  return {
    ticket,
    recorded: refundsOf(ticket).map(({ effectId }) => recordedStatus(ticket, effectId)),
    paid: result.evidence.ledger.filter((entry) => entry.orderId === orderId).map(({ cents }) => cents),
  };
}

test('the provider pays and the worker is killed: one refund, recorded as paid', () => {
  expect(result.struck[0]).toMatchObject({ strike: 'kill' });
  expect(outcomeOf(PLANS.killed)).toMatchObject({ paid: [80_00], recorded: ['committed'] });
});

test('a rejection after that is refused as already decided', () => {
  expect(eventsOf(outcomeOf(PLANS.killed).ticket, 'input_answered')).toMatchObject([
    { kind: 'approve', result: 'accepted' },
    { kind: 'reject', result: 'already_decided', reason: 'approved' },
  ]);
});

test('a refund through the Stripe connector survives the same kill, paid once', () => {
  expect(result.struck[1]).toMatchObject({ strike: 'kill' });
  expect(outcomeOf(PLANS.stripe)).toMatchObject({ paid: [20_00], recorded: ['committed'] });
});

test('the checker finds nothing wrong', () => {
  expect(Object.values(result.findings).flat()).toEqual([]);
});
