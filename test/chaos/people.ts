import { setTimeout as sleep } from 'node:timers/promises';
import type { Countersign } from '../../src/client/api.ts';
import { isCountersignError } from '../../src/common/errors.ts';
import type { JournalEvent } from '../../src/core/journal/events.ts';
import type { ApprovalRequest, Ticket } from '../../src/core/journal/view-types.ts';
import type { Payments } from '../support/payments.ts';
import type { Sent } from './evidence.ts';
import type { TicketPlan } from './plan.ts';
import { askForRefund, principalOf, TENANT } from './terms.ts';

export interface Stage {
  client: Countersign;
  payments: Payments;
  /** Aborts when the whole run has stopped making progress. */
  signal: AbortSignal;
}

const UNDER_WAY = ['open', 'requested', 'granted', 'sending'];
const POLL_MS = 1000;
const EDIT_AGAIN_MS = 15_000;
// Short, so that many inputs are acknowledged only as `queued`. Those are never sent again.
const WAIT = { wait: '500ms' } as const;

/** Plays one ticket's customer, its approvers and its provider's webhooks, and writes down what they sent. */
export async function play(plan: TicketPlan, sent: Sent, { client, payments, signal }: Stage) {
  const ref = { tenant: TENANT, id: plan.id };
  const principal = principalOf(plan.customer);
  const copies = plan.sendsTwice ? 2 : 1;

  /** As a backend would: tries again only while it has no acknowledgement at all. */
  async function persist<Result>(attempt: () => Promise<Result>): Promise<Result> {
    for (;;) {
      try {
        return await attempt();
      } catch (error) {
        if (!isCountersignError(error, 'unavailable')) throw error;
        await sleep(POLL_MS, undefined, { signal });
      }
    }
  }

  const deliver = (answers: string[], times: number, send: () => Promise<{ result: string }>) =>
    Promise.all(Array.from({ length: times }, async () => answers.push((await persist(send)).result)));

  async function until(holds: (ticket: Ticket) => unknown) {
    for (;;) {
      const ticket = await persist(() => client.tickets.get(ref));
      if (await holds(ticket)) return ticket;
      await sleep(POLL_MS, undefined, { signal });
    }
  }

  function write(text: string) {
    const message = { id: `m${sent.messages.length}`, text };
    const answers: string[] = [];
    sent.messages.push({ ...message, answers });
    return deliver(answers, copies, () =>
      message.id === 'm0'
        ? client.tickets.start({ agent: 'refunds', id: plan.id, principal, message }, WAIT)
        : client.tickets.send({ id: plan.id, principal, message }, WAIT),
    );
  }

  function order(verb: 'approve' | 'reject' | 'revoke' | 'edit', request: ApprovalRequest, times = copies) {
    const id = `lead-${sent.decisions.length}`;
    const answers: string[] = [];
    sent.decisions.push({ verb, requestId: request.id, approver: id, answers });
    const approver = { kind: 'staff', tenant: TENANT, id, roles: ['lead'] } as const;
    const lower = plan.provider === 'stripe' ? { amount: 55 } : { cents: 55_00 };
    const options = { approver, idempotencyKey: id, ...WAIT };
    return deliver(answers, times, () =>
      verb === 'edit'
        ? client.approvals.edit(request, { ...options, input: { ...request.input, ...lower } })
        : client.approvals[verb](request, options),
    );
  }

  /** An edit is judged on fresh facts. While those cannot be had it is refused, and the lead tries again. */
  async function edit(request: ApprovalRequest) {
    for (let tries = 0; ; tries++) {
      await order('edit', request);
      let answer: JournalEvent<'input_answered'> | undefined;
      await until(async () => {
        const events = await persist(() => client.tickets.events(ref));
        const answers = events.filter((event) => event.type === 'input_answered');
        return (answer = answers.filter(({ kind }) => kind === 'edit')[tries]);
      });
      if (!answer!.reason?.startsWith('lookup_')) return;
      await sleep(EDIT_AGAIN_MS, undefined, { signal });
    }
  }

  async function decide(request: ApprovalRequest) {
    await sleep(plan.decideAfterMs);
    switch (plan.decision) {
      case 'double':
        return order('approve', request, 3);
      case 'race':
      case 'two_sign':
        return Promise.all([order('approve', request), order('approve', request)]);
      case 'race_reject':
        return Promise.all([order('approve', request), order('reject', request)]);
      case 'revoke':
        return order('approve', request).then(() => order('revoke', request));
      case 'reject_once_paid':
        await order('approve', request);
        await until(
          ({ actions, requests }) =>
            payments.paid(plan.orderId).length > 0 ||
            requests.at(-1)!.id !== request.id ||
            !UNDER_WAY.includes(actions.find(({ id }) => id === request.actionId)!.status),
        );
        return order('reject', request);
      case 'edit':
        return request.actionId === firstAction ? edit(request) : order('approve', request);
      case 'too_late':
        await sleep(Math.max(Date.parse(request.expiresAt) + 1 - Date.now(), 0));
        return order('approve', request);
      default:
        return order('approve', request);
    }
  }

  /** The provider makes up its mind about a refund, and its webhook says so. */
  async function sendWebhooks({ effects }: Ticket) {
    for (const refund of payments.refunds(plan.orderId)) {
      const effect = effects.find(({ id }) => id === refund.effectId);
      const reverses = effect?.status === 'committed' && plan.mishaps[0] === 'reverse_later';
      if (!effect || reported.has(effect.id) || !(reverses || refund.status === 'pending')) continue;
      reported.add(effect.id);
      refund.status = reverses ? 'reversed' : plan.mishaps.includes('fail_later') ? 'failed' : 'succeeded';
      const report =
        refund.status === 'succeeded'
          ? ({ status: 'committed', output: { refundId: refund.id } } as const)
          : { status: refund.status };
      await deliver([], copies, () => client.effects.report(effect.id, { ...report, ...WAIT }));
      return true;
    }
    return false;
  }

  // Where the provider can be asked, an unknown effect still ends by itself.
  const unfinished = [...UNDER_WAY, 'pending', ...(plan.provider === 'reconcile' ? ['unknown'] : [])];
  const seen = new Set<string>();
  const reported = new Set<string>();
  let firstAction: string | undefined;

  const seeThrough = (answer: (request: ApprovalRequest) => Promise<unknown>) =>
    until(async (ticket) => {
      firstAction ??= ticket.requests[0]?.actionId;
      const fresh = ticket.requests.filter(({ id }) => !seen.has(id) && seen.add(id));
      for (const request of fresh) await answer(request);
      if ((await sendWebhooks(ticket)) || fresh.length > 0) return false;
      const arrived = ticket.conversation.filter(({ from }) => from === 'customer').length;
      const waits = [...ticket.requests, ...ticket.effects].some(({ status }) => unfinished.includes(status));
      return ticket.settled && !waits && arrived === sent.messages.length;
    });

  const wish = askForRefund(plan.provider, plan.orderId, plan.cents);
  await write(wish);
  const followUps = Promise.all(plan.followUps.map((ms) => sleep(ms).then(() => write('Any news?'))));
  await Promise.all([followUps, seeThrough(decide)]);
  if (!plan.asksAgain) return;
  const decided = (await persist(() => client.tickets.get(ref))).requests.at(-1);
  await Promise.all([write(wish), decided && order('approve', decided)]);
  await seeThrough((request) => order('reject', request));
}
