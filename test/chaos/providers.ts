import { setTimeout as sleep } from 'node:timers/promises';
import { listen } from '../support/loopback.ts';
import { type Behaviour, behaviours, startPayments } from '../support/payments.ts';
import { startStripeServer, type StripeFault } from '../support/stripe-server.ts';
import type { LedgerEntry, Mail } from './evidence.ts';
import type { Addresses } from './agent.ts';
import type { Outages } from './outages.ts';
import type { Mishap, TicketPlan } from './plan.ts';
import { PROVIDERS, type Service } from './terms.ts';

const LATE_MS = 2500;
const PAST_THE_TIMEOUT_MS = 5000;

const MISBEHAVIOURS: Record<Mishap, Behaviour> = {
  lose_request: behaviours.loseRequest,
  lose_answer: behaviours.loseAnswer,
  fail_after_paying: behaviours.payThenFail,
  decline: behaviours.decline,
  finish_later: behaviours.accept,
  fail_later: behaviours.accept,
  reverse_later: behaviours.pay,
  land_late: ({ landAfter, drop }) => (landAfter(LATE_MS), drop()),
  deliver_twice: ({ land, answer }) => (land(), answer(200, land())),
  async answer_late({ land, answer }) {
    const refund = land();
    await sleep(PAST_THE_TIMEOUT_MS, undefined, { ref: false });
    answer(200, refund);
  },
};

export type Providers = Awaited<ReturnType<typeof startProviders>>;

/** The outside world, with books of its own. `onPaid` is called before the provider's answer leaves. */
export async function startProviders(
  tickets: TicketPlan[],
  outages: Outages,
  onPaid: (orderId: string) => void,
) {
  const payments = await startPayments({ onRefund: ({ orderId }) => onPaid(orderId) });
  const stripe = await startStripeServer();
  stripe.account.onRefund = ({ charge }) => onPaid(charge);

  const orders = tickets.filter((each) => tickets.find(({ orderId }) => orderId === each.orderId) === each);
  for (const { provider, orderId, customer, totalCents, mishaps } of orders) {
    if (provider === 'stripe') {
      stripe.account.addCharge({ id: orderId, amount: totalCents, customer });
      stripe.account.inject(orderId, ...(mishaps as StripeFault[]));
    } else {
      const script = (mishaps as Mishap[]).map((mishap) => MISBEHAVIOURS[mishap]);
      payments.addOrder(orderId, { totalCents, script, ...PROVIDERS[provider] });
    }
  }
  const charges = orders.filter(({ provider }) => provider === 'stripe').map(({ orderId }) => orderId);
  const lateWork = setInterval(() => charges.forEach((id) => stripe.account.finishLateWork(id)), LATE_MS);

  const mail = new Map<string, Mail>();
  const losing = new Set(tickets.filter((each) => each.losesReplyAnswer).map(({ id }) => id));
  const mailbox = await listen((_, body, response) => {
    const { key, ...letter } = JSON.parse(body);
    if (!mail.has(key)) mail.set(key, letter);
    return losing.delete(letter.ticketId) ? response.destroy() : response.end();
  });

  const behind = { mailbox, stripe, idempotent: payments, reconcile: payments, manual: payments };
  const fronts = await Promise.all(
    Object.entries(behind).map(async ([name, { url }]) => ({
      name,
      ...(await outages.front(name as Service, url)),
    })),
  );

  return {
    addresses: Object.fromEntries(fronts.map(({ name, url }) => [name, url])) as Addresses,
    payments,
    mail: () => [...mail.values()],
    ledger: (): LedgerEntry[] => [
      ...payments.ledger(),
      ...stripe.account.refunds().map(({ id, charge, amount, status, metadata }) => ({
        id,
        orderId: charge,
        cents: amount,
        effectId: metadata.countersign_effect!,
        status,
      })),
    ],
    /** How many requests met a planned mishap. */
    mishaps: () =>
      orders.reduce((sum, { orderId, mishaps }) => {
        const requests = payments.sends(orderId).length + stripe.account.sends(orderId).length;
        return sum + Math.min(requests, mishaps.length);
      }, 0),
    async stop() {
      clearInterval(lateWork);
      await Promise.all([payments.stop(), ...[stripe, mailbox, ...fronts].map((each) => each.close())]);
    },
  };
}
