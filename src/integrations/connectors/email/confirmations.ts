import { z } from 'zod';
import type { Countersign } from '../../../client/api.ts';
import type { Subscriber, Subscription } from '../../../client/outbox/api.ts';
import { ifFound } from '../../../common/errors.ts';
import { originSchema } from '../../../common/schemas.ts';
import { validate } from '../../../common/validate.ts';
import { confirmationWords } from '../../../core/replies/confirmation.ts';
import { having } from '../options.ts';
import { DEFAULT_TIMEOUT, Mailer, type MailOptions, mailOptionsSchema } from './mailer.ts';

export interface MailConfirmationsOptions
  extends MailOptions, Omit<Subscriber, 'name' | 'types' | 'deliver'> {
  /** It must hold a signing key, since a link is a signed one. */
  countersign: Countersign;
  /** The origin at which customers reach `countersign serve`. */
  publicUrl: string;
  /** The agents whose customers are reached by mail. Default: all. */
  agents?: readonly string[];
  /** Of its queue in the outbox. Default: `'mail-confirmations'`. */
  name?: string;
}

const optionsSchema = z.object({
  ...mailOptionsSchema.shape,
  countersign: having('outbox', 'what connect() gives'),
  publicUrl: originSchema,
  agents: z.array(z.string()).optional(),
});

/** Mails the customer a link for each request that waits for their confirmation. A repeat is the same link. */
export async function mailConfirmations(options: MailConfirmationsOptions): Promise<Subscription> {
  validate(optionsSchema, options, 'mailConfirmations', 'invalid_definition');
  const {
    countersign,
    publicUrl,
    agents,
    smtp: _smtp,
    from: _from,
    to: _to,
    subject: _subject,
    ...delivery
  } = options;
  const mailer = new Mailer(options);

  return countersign.outbox.subscribe({
    name: 'mail-confirmations',
    timeout: DEFAULT_TIMEOUT,
    ...delivery,
    types: ['approval.requested', 'approval.reminded'],
    async deliver(notice, { signal }) {
      const ticket = await ifFound(countersign.tickets.get(notice.ticket));
      const request = ticket?.requests.find(({ id }) => id === notice.subject);
      if (!ticket || !request || agents?.includes(ticket.agent) === false) return;
      const link = await countersign.approvals.link(request, { publicUrl });
      if (!link) return;

      const { id, agent, context, locale, conversation } = ticket;
      const { ask, validUntil } = confirmationWords(locale);
      const until = `${validUntil} ${link.expiresAt.slice(0, 16).replace('T', ' ')} UTC`;
      const mail = {
        id: notice.id,
        // On one line, so that no argument can pass for a link of its own.
        text: [ask, request.summary.replace(/\s+/g, ' '), link.url, until].join('\n\n'),
        messageIds: conversation.filter((entry) => entry.from === 'customer').map((entry) => entry.id),
      };
      const about = { principal: request.principal, ticket: { id, agent, context, locale }, signal };
      const refusal = await mailer.send(mail, about);
      // A customer without an address confirms wherever they wrote from.
      if (refusal && refusal !== 'no_address') throw new Error(`The confirmation was not mailed: ${refusal}`);
    },
  });
}
