import type { StripeFault } from '../support/stripe-server.ts';
import { type Random, seeded } from './random.ts';
import type { Database } from './servers.ts';
import {
  type Checkpoint,
  type Provider,
  PROVIDERS,
  type Service,
  SERVICES,
  SHORT_LIVED_CENTS,
} from './terms.ts';

export type Strike = 'kill' | 'freeze' | 'restart_temporal' | 'restart_database';

export interface Fault {
  strike: Strike;
  /** `at_provider`: the money has moved and the answer is yet to leave. `any_time`: soon after the start. */
  at: Checkpoint | 'at_provider' | 'any_time';
  /** How long a freeze lasts. It also sets how soon `any_time` is. */
  ms: number;
}

/** It begins as its ticket first needs the service, and holds for every ticket. */
export interface Outage {
  of: Service;
  ms: number;
  /** What a request over HTTP meets: a 503, one that says for how long, or a closed connection. */
  manner: 'error' | 'retry_after' | 'drop';
}

export type Mishap =
  | 'lose_request'
  | 'lose_answer'
  | 'fail_after_paying'
  | 'answer_late'
  | 'land_late'
  | 'deliver_twice'
  | 'decline'
  | 'finish_later'
  | 'fail_later'
  | 'reverse_later';

export type Decision =
  | 'none_needed'
  | 'approve'
  | 'reject_once_paid'
  | 'double'
  | 'race'
  | 'two_sign'
  | 'edit'
  | 'race_reject'
  | 'revoke'
  | 'too_late';

export interface TicketPlan {
  id: string;
  customer: string;
  provider: Provider;
  orderId: string;
  totalCents: number;
  cents: number;
  /** What the provider does to each request, in turn. After these it behaves. */
  mishaps: (Mishap | StripeFault)[];
  losesReplyAnswer: boolean;
  decision: Decision;
  decideAfterMs: number;
  sendsTwice: boolean;
  /** When the customer writes again, in ms from the start. */
  followUps: number[];
  /** Once it is over, a late approval comes and the model proposes the same refund again. A lead says no. */
  asksAgain: boolean;
  faults: Fault[];
  outages: Outage[];
}

export interface Size {
  seed: string;
  tickets: number;
  kills: number;
  freezes: number;
  /** Of Temporal, and as many of the database. */
  restarts: number;
  /** Of each service. */
  outages: number;
  outageSeconds: number;
  database: Database;
}

// Nobody refuses a refund where keys are honoured, so that every one of those tickets is held to the 99%.
const GRANTS = ['none_needed', 'approve', 'double', 'race', 'two_sign', 'edit', 'reject_once_paid'] as const;
const ANY_DECISION = [...GRANTS, 'race_reject', 'revoke', 'too_late'] as const;
const LOSSES = ['lose_request', 'lose_answer', 'fail_after_paying', 'answer_late', 'land_late'] as const;
const MISHAPS = {
  idempotent: [...LOSSES, 'deliver_twice', 'finish_later'],
  stripe: ['drop_before', 'drop_after', 'error_after', 'error_then_late', 'hold', 'rate_limit'],
  reconcile: [...LOSSES, 'decline', 'finish_later', 'fail_later', 'reverse_later'],
  manual: [...LOSSES, 'decline'],
} as const;

function amountFor(decision: Decision, random: Random) {
  if (decision === 'too_late') return SHORT_LIVED_CENTS;
  if (decision === 'none_needed') return random.between(1_00, 50_00);
  return decision === 'two_sign' ? random.between(200_01, 240_00) : random.between(60_00, 190_00);
}

/** A small refund to which nothing happens. */
export const plainTicket = (index: number): TicketPlan => ({
  id: `T${index}`,
  customer: `cus_${index}`,
  provider: 'idempotent',
  orderId: `ch_${index}`,
  totalCents: 500_00,
  cents: 20_00,
  mishaps: [],
  losesReplyAnswer: false,
  decision: 'none_needed',
  decideAfterMs: 0,
  sendsTwice: false,
  followUps: [],
  asksAgain: false,
  faults: [],
  outages: [],
});

function planTickets(count: number, random: Random): TicketPlan[] {
  const nextProvider = random.deck(['idempotent', 'idempotent', 'stripe', 'reconcile', 'manual']);
  const nextGrant = random.deck(GRANTS);
  const nextDecision = random.deck(ANY_DECISION);
  const nextCount = random.deck([0, 1, 1, 2]);
  const nextMishap = new Map(Object.entries(MISHAPS).map(([name, cards]) => [name, random.deck(cards)]));

  return Array.from({ length: count }, (_, index) => {
    const provider = nextProvider();
    const decision = PROVIDERS[provider].honoursKeys ? nextGrant() : nextDecision();
    return {
      ...plainTicket(index),
      provider,
      cents: amountFor(decision, random),
      mishaps: Array.from({ length: nextCount() }, nextMishap.get(provider)!),
      losesReplyAnswer: random.chance(0.1),
      decision,
      // Some come after the turn has stopped waiting for them.
      decideAfterMs: random.chance(0.3) ? random.between(500, 14_000) : 0,
      sendsTwice: random.chance(0.3),
      followUps: Array.from({ length: nextCount() }, () => random.between(0, 2000)),
      asksAgain: index % 4 === 0,
    };
  });
}

/** Some neighbours become two tickets of one customer, each asking for the whole of one order. */
function pairUp(tickets: TicketPlan[]) {
  const eligible = tickets.filter((each) => each.provider === 'reconcile' && each.decision !== 'edit');
  for (let index = 0; index + 1 < eligible.length; index += 6) {
    const [first, second] = [eligible[index]!, eligible[index + 1]!];
    first.totalCents = first.cents;
    const { customer, orderId, totalCents, cents, decision } = first;
    Object.assign(second, { customer, orderId, totalCents, cents, decision, mishaps: [] });
  }
}

/** Only these are sure to pass every checkpoint, whoever wins a race. */
const isSureToPay = ({ decision, totalCents, cents }: TicketPlan) =>
  GRANTS.some((grant) => grant === decision) && totalCents > cents;

function placeOutages(tickets: TicketPlan[], { outages, outageSeconds }: Size, random: Random) {
  const nextManner = random.deck(['error', 'retry_after', 'drop']);
  for (const of of SERVICES) {
    const users = tickets.filter((each) => isSureToPay(each) && (!(of in PROVIDERS) || each.provider === of));
    for (const ticket of random.shuffle(users).slice(0, outages))
      ticket.outages.push({ of, ms: outageSeconds * 1000, manner: nextManner() });
  }
}

function placeFaults(tickets: TicketPlan[], size: Size, random: Random) {
  const inFlight = ['before_send', 'at_provider', 'before_record'] as const;
  const anywhere = [...inFlight, 'in_model', 'before_claim', 'before_reply_record', 'any_time'] as const;
  const strikes = [
    ['kill', size.kills, anywhere],
    ['freeze', size.freezes, [...inFlight, 'any_time']],
    ['restart_temporal', size.restarts, [...inFlight, 'any_time']],
    ['restart_database', size.database === 'sqlite' ? 0 : size.restarts, [...inFlight, 'any_time']],
  ] as const;
  const paying = tickets.filter(isSureToPay);
  const nextTicket = random.deck(paying.length > 0 ? paying : tickets);
  for (const [strike, count, places] of strikes) {
    const nextPlace = random.deck(places);
    for (let placed = 0; placed < count; placed++)
      nextTicket().faults.push({ strike, at: nextPlace(), ms: random.between(500, 20_000) });
  }
}

/** The seed fixes all of this. How the processes then interleave is up to the machine. */
export function plan(size: Size): TicketPlan[] {
  const random = seeded(size.seed);
  const tickets = planTickets(size.tickets, random);
  pairUp(tickets);
  placeFaults(tickets, size, random);
  placeOutages(tickets, size, random);
  return tickets;
}
