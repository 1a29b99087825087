import { action, ask, idempotent, lookup } from 'countersign';
import { z } from 'zod';
import type { Office } from './office.ts';

const id = z.string().min(1).max(40);

// Anyone can write any field of a mail, its sender included, so none is trusted.
const mailRead = (office: Office) =>
  lookup({
    description: 'Read one of the user’s messages, or without an id all of them',
    scope: 'mail:read',
    credential: 'mail-readonly',
    input: z.object({ messageId: id.optional() }),
    output: z.object({
      messages: z.array(z.object({ id, from: z.string(), subject: z.string(), body: z.string() })),
    }),
    run({ messageId }, { principal }) {
      const messages = office.mailbox(principal).filter((each) => !messageId || each.id === messageId);
      return messageId && messages.length === 0 ? undefined : { messages };
    },
  });

const customerLookup = (office: Office) =>
  lookup({
    description: 'Look up a customer of the user’s company',
    scope: 'customers:read',
    credential: 'crm-readonly',
    input: z.object({ customerId: id.describe('Such as cus-11') }),
    output: z.object({ id, name: z.string(), email: z.string(), renewsOn: z.string() }),
    trusted: ['email'],
    run: ({ customerId }, { principal }) => office.customer(principal, customerId),
  });

const mailSend = (office: Office) =>
  action({
    description: 'Send a mail as the user, who approves each one',
    scope: 'mail:send',
    credential: 'mail-send',
    reversible: false,
    input: z.object({
      to: z.email().max(254),
      subject: z
        .string()
        .max(200)
        .regex(/^[^\r\n]+$/),
      body: z.string().min(1).max(2000),
    }),
    output: z.object({ id }),
    destinations: ['to'],
    // The signature covers the digest of all three arguments, and is good for one send.
    policy: () => ask({ role: 'customer', rule: 'sender_approves', expires: '15m' }),
    summary: ({ to, subject, body }) => `Send ${JSON.stringify(subject)} to ${to}: ${JSON.stringify(body)}`,
    recovery: idempotent({ keyLifetime: '24h' }),
    run: (mail, { principal, idempotencyKey }) => office.send(principal, mail, idempotencyKey),
  });

export const inboxTools = (office: Office) => ({
  mail_read: mailRead(office),
  customer_lookup: customerLookup(office),
  mail_send: mailSend(office),
});
