import { z } from 'zod';
import { BOUNDS } from '../common/bounds.ts';
import { CountersignError } from '../common/errors.ts';
import { deriveId } from '../common/hash.ts';
import { idSchema, localeSchema, principalSchema, ticketKey } from '../common/identity.ts';
import { validate } from '../common/validate.ts';
import { type Input, jsonObjectSchema, messageSchema } from '../core/engine/inputs/input.ts';
import { idOf } from '../core/journal/ids.ts';
import { noteQueued, ticketRow } from '../store/queued.ts';
import type { MessageAnswer, NewMessage, NewTicket, WriteOptions } from './api.ts';
import { newAttachmentsSchema, storeAttachments } from './attachments.ts';
import { checkOptions, checkSize, type Link, notFound, waitMsOf } from './link.ts';

/** A message with no answer by then is noted as queued, so that others find its ticket. */
const PROMPT_MS = 250;

const messageFields = z
  .strictObject({
    id: messageSchema.shape.id,
    text: z.string().refine((value) => value.isWellFormed(), 'must hold no lone surrogate'),
    fullText: z
      .string()
      .refine((value) => value.isWellFormed(), 'must hold no lone surrogate')
      .optional(),
    attachments: newAttachmentsSchema.optional(),
  })
  .refine(({ text, attachments = [] }) => /\S/.test(text) || attachments.length > 0, {
    path: ['text'],
    message: 'must not be empty',
  });
const newMessageSchema = z.strictObject({
  id: idSchema,
  tenant: idSchema.optional(),
  principal: principalSchema,
  message: messageFields,
});
const newTicketSchema = newMessageSchema.extend({
  agent: idSchema,
  context: jsonObjectSchema.optional(),
  locale: localeSchema.optional(),
});

export function startTicket(link: Link, ticket: NewTicket, options?: WriteOptions): Promise<MessageAnswer> {
  const given: unknown = ticket?.message;
  const message = typeof given === 'string' ? { id: deriveId('text', given), text: given } : given;
  const { agent, context, locale, ...checked } = validate(
    newTicketSchema,
    { ...ticket, message },
    'The ticket',
  );
  checkSize('context', context, BOUNDS.contextBytes);
  return deliver(link, checked, { agent, context, locale }, options);
}

export function sendMessage(link: Link, message: NewMessage, options?: WriteOptions): Promise<MessageAnswer> {
  return deliver(link, validate(newMessageSchema, message, 'The message'), undefined, options);
}

async function deliver(
  link: Link,
  {
    id,
    tenant,
    principal,
    message: { attachments: files = [], ...message },
  }: z.infer<typeof newMessageSchema>,
  opening: Input<'message'>['opening'],
  options?: WriteOptions,
): Promise<MessageAnswer> {
  checkSize('message.text', message.text, BOUNDS.messageBytes);
  checkSize('message.fullText', message.fullText, BOUNDS.messageBytes);
  if ((tenant ?? principal.tenant) !== principal.tenant)
    throw new CountersignError('invalid_input', 'tenant: is not that of the principal');
  const timeoutMs = waitMsOf(checkOptions(options, {}));
  const { db, blobs } = link.store;
  const key = ticketKey({ tenant: principal.tenant, id });
  const inputId = idOf.message(principal.id, message.id);

  const [row, { seq, answers, erased, messages }] = await Promise.all([
    ticketRow(db, key),
    link.reader.read(key),
  ]);
  if (answers.get(inputId)?.result === 'accepted') return { result: 'accepted' };
  // Refused here, so that the text is in no workflow's history either.
  if (erased) return { result: 'refused', reason: 'erased' };
  if (!row && !opening) throw notFound('ticket');
  if (row && row.unread >= BOUNDS.unreadMessages) {
    throw new CountersignError(
      'too_many_messages',
      `This ticket already has ${BOUNDS.unreadMessages} unread messages`,
    );
  }

  const attachedBytes = messages
    .flatMap(({ attachments = [] }) => attachments)
    .reduce((sum, { bytes }) => sum + bytes, 0);
  const attachments = files.length > 0 ? await storeAttachments(blobs, key, files, attachedBytes) : undefined;
  await link.signal(
    key,
    { kind: 'message', principal, message: { ...message, attachments }, opening },
    inputId,
    // In the history of somebody else's ticket, no erasure of the sender's would find it.
    { keepsOut: row !== undefined && row.customer !== principal.id },
  );
  let { result, reason } = await link.answerTo(key, inputId, Math.min(timeoutMs, PROMPT_MS), seq);
  if (result === 'queued') {
    // A first message is not acknowledged until its ticket can be found. Repeating it is safe.
    const noted = noteQueued(db, id, principal, opening?.agent ?? '', seq);
    await (row ? noted.catch(() => undefined) : noted);
    if (timeoutMs > PROMPT_MS)
      ({ result, reason } = await link.answerTo(key, inputId, timeoutMs - PROMPT_MS, seq));
  }
  return result === 'accepted' || result === 'queued' ? { result } : { result: 'refused', reason };
}
