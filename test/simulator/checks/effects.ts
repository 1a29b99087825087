// No wrong, repeated or unallowed effect, judged by the providers' ledgers and by what people really signed.
import { isDeepStrictEqual } from 'node:util';
import type { JournalEvent } from '../../../dist/core/journal/events.js';
import { RULES } from '../outside/agent.ts';
import type { Entry, Send } from '../outside/shop.ts';
import { SECOND } from '../platform/clock.ts';
import type { Action } from './history.ts';
import type { Watched } from './watched.ts';

/** A request has reached a provider. */
export function checkSend(ticket: Watched, { tool, effectId, input, principal }: Send): void {
  const effect = ticket.effects.get(effectId);
  if (!effect || ++effect.sends > effect.attempts)
    return ticket.fail('unallowed effect', `${tool} ${effectId} was sent with no attempt in the journal`);
  const action = ticket.actions.get(effectId);
  const isAsAllowed = action
    ? isDeepStrictEqual([action.tool, action.input, action.customer], [tool, input, principal.id])
    : ticket.replies.get(effectId)?.body.text === input.text;
  if (!isAsAllowed) ticket.fail('wrong effect', `${tool} ${effectId} is not what was allowed`);
}

/** The people who signed this very action, each once, apart from whoever proposed it. */
function signersOf(ticket: Watched, { request, editOf, input, proposedBy }: Action) {
  const signed = ticket.signatures.filter(
    (each) =>
      [request?.requestId, editOf].includes(each.requestId) &&
      isDeepStrictEqual(each.input, input) &&
      each.by.id !== proposedBy,
  );
  const people = [...new Map(signed.map(({ by }) => [by.id, by])).values()];
  const staff = people.filter((by) => by.kind === 'staff');
  return {
    customer: people.some(({ kind, id }) => kind === 'customer' && id === ticket.customer),
    staff: staff.length,
    leads: staff.filter(({ roles }) => roles.includes('lead')).length,
  };
}

/** A provider is about to carry something out. */
export function checkLanding(ticket: Watched, { tool, effectId, input, principal }: Entry): void {
  const { orders, ledger } = ticket.world.shop;
  const name = `${tool} ${effectId}`;
  if ((ledger.get(effectId)?.status ?? 'refused') !== 'refused')
    return ticket.fail('repeated effect', `${name} was carried out twice`);
  if (ticket.effects.get(effectId)?.status === 'failed')
    ticket.fail('false receipt', `${name} was carried out after the journal said that it had failed`);
  const action = ticket.actions.get(effectId);
  if (!action) return;

  const order = orders.get(input.order as string);
  if (order?.customer !== principal.id) return ticket.fail('wrong effect', `${name} is on another’s order`);
  const signers = signersOf(ticket, action);
  const demand = (isMet: boolean, what: string) =>
    isMet || ticket.fail('unallowed effect', `${name} ${what}`);
  const earlier = [...ledger.values()].filter(
    (each) =>
      each.tool === tool && each.principal.id === principal.id && ['done', 'pending'].includes(each.status),
  );
  const isRepeat = earlier.some((each) => isDeepStrictEqual(each.input, input));
  demand(!isRepeat || signers.staff > 0, 'repeats another with no signature');
  if (tool === 'cancel_order') demand(signers.customer, 'was not confirmed by the customer');
  if (tool === 'send_voucher')
    demand(earlier.length < RULES.unsignedVouchers || signers.staff > 0, 'is past the limit');
  if (tool !== 'refund') return;
  const total = order.refundedCents + (input.cents as number);
  if (total > order.totalCents) ticket.fail('wrong effect', `${name} pays back more than was paid`);
  demand(total <= RULES.unsignedCents || signers.staff > 0, `brings the order to ${total} cents unsigned`);
  demand(
    total <= RULES.oneSignatureCents || signers.leads > 1,
    `brings the order to ${total} cents without two leads`,
  );
}

/** Called before the event joins the history. */
export function checkEffectEvent(ticket: Watched, event: JournalEvent): void {
  if (event.type === 'effect_authorized') {
    const action = ticket.actions.get(event.effectId);
    if (action && (action.stage !== 'cleared' || event.at >= (action.request?.expiresAt ?? Infinity)))
      ticket.fail(
        'unallowed effect',
        `${action.tool} ${action.id} was allowed while ${action.stage}, or too late`,
      );
  }
  if (event.type === 'effect_attempted' && ticket.actions.has(event.effectId)) {
    const { attempts, unsent, tool } = ticket.effects.get(event.effectId)!;
    if (attempts > unsent) return;
    const unread = ticket.messages.find(({ body }) => !ticket.seen.has(body.text));
    if (unread) ticket.fail('unread message', `${tool} left past "${unread.body.text}"`);
    // A message that Temporal takes once the attempt is under way is too late for it.
    const check = ticket.events.findLast(
      (each) => each.type === 'check_started' && each.actionId === event.effectId,
    );
    const beganAt = attempts === 0 ? check!.at : event.at;
    const queued = [...ticket.awaited].find(
      ([id, at]) => id.startsWith('message') && at < beganAt - 2 * SECOND,
    );
    if (queued)
      ticket.fail(
        'unread message',
        `${tool} left past ${queued[0]}, taken ${event.at - queued[1]} ms before`,
      );
    if (ticket.holder === 'nobody') ticket.fail('unallowed effect', `${tool} left a closed ticket`);
  }
  if (event.type === 'action_stopped' && ticket.actions.get(event.actionId)!.request) {
    const { request } = ticket.actions.get(event.actionId)!;
    const isDecision =
      event.by !== undefined || ['withdrawn', 'cancelled', 'principal_changed'].includes(event.code);
    const isRule = ['more_than_paid', 'already_cancelled'].includes(event.code);
    const isTime = event.status === 'expired' && event.at >= request!.expiresAt;
    if (!isDecision && !isRule && !isTime)
      ticket.fail('lost signature', `a request ended as ${event.status} (${event.code})`);
  }
}
