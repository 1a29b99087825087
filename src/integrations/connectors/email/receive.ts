import { z } from 'zod';
import type { Awaitable } from '../../../agent/context.ts';
import type { Countersign, MessageAnswer } from '../../../client/api.ts';
import { callbackSchema } from '../../../common/schemas.ts';
import { CountersignError, ifFound, isCountersignError } from '../../../common/errors.ts';
import { deriveId } from '../../../common/hash.ts';
import { idSchema, type Principal, principalSchema, type TicketRef } from '../../../common/identity.ts';
import type { JsonObject } from '../../../common/json.ts';
import { validate } from '../../../common/validate.ts';
import type { Ticket } from '../../../core/journal/view-types.ts';
import { having } from '../options.ts';
import { type DropReason, type IncomingEmail, parseEmail, type ReadEmailOptions } from './read.ts';

export interface ReceiveEmailOptions extends ReadEmailOptions {
  countersign: Countersign;
  /** Who takes a new ticket. */
  agent: string;
  /** Whom your backend has verified the sender to be. Give anybody else an id of their own, and no scopes. */
  principal: (email: IncomingEmail) => Awaitable<Principal>;
  /** Of a new ticket. Default: `{ subject }`. */
  context?: (email: IncomingEmail) => Awaitable<JsonObject>;
  /** Of a new ticket. Default: the agent's. */
  locale?: (email: IncomingEmail) => Awaitable<string | undefined>;
}

export type ReceivedEmail =
  | { dropped?: undefined; ticket: TicketRef; result: 'accepted' }
  /** No person wrote it, or it holds nothing at all. */
  | { dropped: Exclude<DropReason, keyof typeof UNUSABLE> };

const optionsSchema = z.looseObject({
  countersign: having('tickets', 'what connect() gives'),
  agent: idSchema,
  principal: callbackSchema,
  context: callbackSchema.optional(),
  locale: callbackSchema.optional(),
});

const UNUSABLE = {
  too_large: ['too_large', 'The mail is larger than a ticket takes'],
  no_sender: ['invalid_input', 'The mail does not say who wrote it'],
  unreadable: ['invalid_input', 'The mail is not MIME that can be read'],
} as const;

const isUnusable = (reason: DropReason): reason is keyof typeof UNUSABLE => reason in UNUSABLE;

/** Why a ticket will never take this sender's mail, which then goes on in another. */
const DEAD_ENDS = new Set(['closed', 'erased', 'wrong_principal', 'ticket_mismatch']);
const MOST_TICKETS_PER_THREAD = 50;
const MOST_NAMES = 20;

/**
 * Takes a raw mail to its ticket, new or known. Safe to repeat. It throws whenever what a person wrote
 * is not yet in a ticket, so keep the mail until it has returned.
 */
export async function receiveEmail(
  raw: Uint8Array | string,
  options: ReceiveEmailOptions,
): Promise<ReceivedEmail> {
  validate(optionsSchema, options, 'receiveEmail');
  const {
    countersign: _countersign,
    agent: _agent,
    principal: _principal,
    context: _context,
    locale: _locale,
    ...reading
  } = options;
  const email = await parseEmail(raw, reading, { keepsAll: true });
  if (email.dropped) {
    if (!isUnusable(email.dropped)) return { dropped: email.dropped };
    const [code, problem] = UNUSABLE[email.dropped];
    throw new CountersignError(code, `${problem}. Pass it to a person.`);
  }

  const principal = validate(principalSchema, await options.principal(email), "receiveEmail's principal");
  let id = email.ticketId;
  for (let tickets = 1; ; tickets++) {
    const { result, reason = '' } = await deliver(options, email, principal, id);
    // A worker may yet refuse it, and by then nobody would have the mail.
    if (result === 'queued')
      throw new CountersignError('timeout', 'No worker has taken the mail yet. Deliver it again later.');
    if (result === 'accepted') return { ticket: { tenant: principal.tenant, id }, result };
    if (!DEAD_ENDS.has(reason) || tickets === MOST_TICKETS_PER_THREAD)
      throw new CountersignError('invalid_input', `Ticket ${id} refused the mail: ${reason}`);
    id = `mail-${deriveId(principal.id, id)}`;
  }
}

async function deliver(
  options: ReceiveEmailOptions,
  email: IncomingEmail,
  principal: Principal,
  id: string,
): Promise<MessageAnswer> {
  const { tickets } = options.countersign;
  const find = () => ifFound(tickets.get({ tenant: principal.tenant, id }));
  let known = await find();
  if (!known) {
    const context = (await options.context?.(email)) ?? { subject: email.subject };
    const locale = await options.locale?.(email);
    const message = ticketMessage(email, { opens: true });
    const answer = await tickets.start({ agent: options.agent, id, principal, context, locale, message });
    // Another mail of the thread may have opened it meanwhile, under another subject.
    known = answer.reason === 'ticket_mismatch' ? await find() : undefined;
    if (!known) return answer;
  }

  // Foreseen here, so that the mail moves on at once, and leaves no refusal in a ticket that is not its own.
  const reason = deadEndOf(known, principal, email);
  if (reason) return { result: 'refused', reason };
  const send = (message: IncomingEmail['message']) => tickets.send({ id, principal, message });
  return send(ticketMessage(email)).catch((error: unknown) => {
    if (!isCountersignError(error, 'too_large')) throw error;
    return send(ticketMessage(email, { hasRoom: false }));
  });
}

function deadEndOf(
  ticket: Ticket,
  { id, scopes }: Principal,
  { message }: IncomingEmail,
): string | undefined {
  if (ticket.customer !== id) return 'wrong_principal';
  // The client itself knows a redelivery, and refuses an erased ticket at once.
  if (ticket.erased || ticket.conversation.some((entry) => entry.id === message.id)) return undefined;
  if (ticket.status === 'closed') return 'closed';
  return ticket.principal.scopes.every((scope) => scopes.includes(scope)) ? undefined : 'ticket_mismatch';
}

/** Adds what the agent and staff would not otherwise see: a new thread's subject, and files that were left out. */
function ticketMessage(
  { message: { attachments = [], ...message }, subject, leftOut }: IncomingEmail,
  { opens = false, hasRoom = true } = {},
): IncomingEmail['message'] {
  const missing = [...leftOut, ...(hasRoom ? [] : attachments.map(({ name }) => name))];
  const names = [...missing.slice(0, MOST_NAMES), ...(missing.length > MOST_NAMES ? ['…'] : [])];
  const parts = [
    opens && subject !== message.text && subject,
    message.text,
    names.length > 0 && `[Attached to the mail, but not kept: ${names.join(', ')}]`,
  ];
  return { ...message, text: parts.filter(Boolean).join('\n\n'), ...(hasRoom && { attachments }) };
}
