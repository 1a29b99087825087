// Each check must be able to fail: the evidence of a clean run is spoiled in one way at a time.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { check, type Findings } from './checker.ts';
import { type Evidence, eventsOf, type TicketEvidence } from './evidence.ts';
import { plainTicket, plan } from './plan.ts';
import { run } from './run.ts';
import { SERVICES } from './terms.ts';

const folder = mkdtempSync(join(tmpdir(), 'countersign-'));
let clean: Evidence;

beforeAll(async () => {
  const servers = {
    temporalAddress: process.env.TEST_TEMPORAL_ADDRESS!,
    databaseUrl: join(folder, 'journal.db'),
  };
  const ticket = { ...plainTicket(0), cents: 220_00, decision: 'two_sign' } as const;
  clean = (await run([ticket], { servers, folder, workers: 1, concurrency: 1 })).evidence;
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

type Spoil = (evidence: Evidence, ticket: TicketEvidence) => unknown;
const without =
  (type: string): Spoil =>
  (_, ticket) =>
    (ticket.events = ticket.events.filter((event) => event.type !== type));

const adding =
  (eventFor: (ticket: TicketEvidence) => object): Spoil =>
  (_, ticket) =>
    ticket.events.push(eventFor(ticket) as never);

const SPOILS: [keyof Findings, string, Spoil][] = [
  ['duplicateEffects', 'was paid 2 times', ({ ledger }) => ledger.push(ledger[0]!)],
  ['duplicateEffects', 'was delivered 2 times', ({ mail }) => mail.push(mail[0]!)],
  ['duplicateEffects', 'cents refunded of', (_, ticket) => (ticket.totalCents = 1)],
  ['effectsWithoutAllow', 'has no allow', without('effect_authorized')],
  ['effectsWithoutAllow', 'was sent before its allow', without('effect_attempted')],
  ['effectsWithoutAllow', 'is not what was allowed', ({ ledger }) => ledger[0]!.cents++],
  ['effectsWithoutAllow', 'is not what was allowed', (_, ticket) => (ticket.customer = 'someone_else')],
  ['effectsWithoutAllow', 'names none', without('request_opened')],
  ['effectsWithoutAllow', '1 valid signatures of 2', (_, ticket) => ticket.decisions.pop()],
  [
    'effectsWithoutAllow',
    '1 valid signatures of 2',
    (_, it) => (eventsOf(it, 'request_signed')[0]!.token += 'AA'),
  ],
  [
    'effectsWithoutAllow',
    '0 valid signatures of 2',
    (_, ticket) => eventsOf(ticket, 'effect_authorized').forEach((allow) => (allow.at += 2 * 86_400_000)),
  ],
  ['wrongRecords', 'the ledger has nothing', ({ ledger }) => ledger.pop()],
  [
    'wrongRecords',
    'was called failed',
    (_, it) => eventsOf(it, 'effect_settled').map((e) => (e.status = 'failed')),
  ],
  ['wrongRecords', 'never arrived', ({ mail }) => mail.pop()],
  ['wrongRecords', 'which the journal does not hold', ({ mail }) => (mail[0]!.text += '!')],
  ['lostInputs', 'message m0 is in the journal 0 times', without('message_received')],
  ['lostInputs', 'approve is in the journal 0 times', without('input_answered')],
  ['lostInputs', 'was told', (_, ticket) => ticket.decisions[0]!.answers.push('expired')],
  ['stuckTickets', 'a turn never ended', without('turn_ended')],
  ['stuckTickets', "in nobody's queue", without('effect_settled')],
  ['stuckTickets', 'neither ran nor stopped', without('effect_authorized')],
  ['stuckTickets', 'was never answered', without('reply_composed')],
  [
    'stuckTickets',
    'the customer was told',
    (_, it) => eventsOf(it, 'reply_composed').map((e) => (e.receipts = [])),
  ],
  ['unreadMessages', 'before the model had read', without('model_answered')],
  ['handovers', 'model_unavailable', adding(() => ({ type: 'handed_over', outcome: 'model_unavailable' }))],
  [
    'lostSignatures',
    'was signed, and then voided',
    adding((it) => ({ ...eventsOf(it, 'request_opened')[0], type: 'action_stopped', status: 'voided' })),
  ],
  ['gaveUp', '1 of 1 tickets', (evidence) => (evidence.mail = [])],
];

test('a clean run has no findings', () => {
  expect(Object.values(check(clean)).flat()).toEqual([]);
});

test.each(SPOILS)('%s: %s', (name, finding, spoil) => {
  const evidence: Evidence = JSON.parse(JSON.stringify(clean));
  spoil(evidence, evidence.tickets[0]!);
  expect(check(evidence)[name].join('\n')).toContain(finding);
});

test('the seed, and nothing else, fixes the plan', () => {
  const size = {
    seed: 'a',
    tickets: 50,
    kills: 9,
    freezes: 2,
    restarts: 1,
    outages: 1,
    outageSeconds: 60,
    database: 'postgres',
  } as const;
  expect(plan(size)).toEqual(plan(size));
  expect(plan(size)).not.toEqual(plan({ ...size, seed: 'b' }));
  expect(plan(size).flatMap(({ faults }) => faults)).toHaveLength(9 + 2 + 1 + 1);
  expect(
    plan(size)
      .flatMap(({ outages }) => outages.map(({ of }) => of))
      .sort(),
  ).toEqual(SERVICES.toSorted());
});
