import { setTimeout as sleep } from 'node:timers/promises';
import addressparser from 'nodemailer/lib/addressparser';
import MailComposer from 'nodemailer/lib/mail-composer';
import { z } from 'zod';
import type { Channel, OutgoingReply } from '../../../agent/agent.ts';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { manual } from '../../../agent/recovery.ts';
import { failed } from '../../../agent/results.ts';
import { backoffMs, toMs, type Duration } from '../../../common/duration.ts';
import type { Principal } from '../../../common/identity.ts';
import { validate } from '../../../common/validate.ts';
import { callbackSchema, secretSchema } from '../options.ts';
import { submit, type Refusal, type SmtpOptions } from './smtp.ts';
import { threadHeaders } from './thread.ts';

export interface EmailChannelOptions {
  smtp: SmtpOptions;
  /** Such as `Acme Support <support@acme.example>`. */
  from: string;
  /** The principal's address in your own records. Never take it from a header of their mail. */
  to(principal: Principal, context: CallContext): Awaitable<string | undefined>;
  /** Default: `Re: ` and the `subject` in the ticket's context, or else the ticket's id. */
  subject?(context: CallContext): Awaitable<string>;
  /** For one delivery, with all its tries. Default: 2 minutes. */
  timeout?: Duration;
}

const ONE_ADDRESS = /^[^\s\p{Cc}@<>(),;:"]+@[^\s\p{Cc}@<>(),;:"]+$/u;
const addressIn = (mailbox: string): string => addressparser(mailbox)[0]?.address ?? '';

const optionsSchema = z.strictObject({
  smtp: z.looseObject({
    host: secretSchema,
    auth: z.object({ user: secretSchema, pass: secretSchema }).optional(),
  }),
  from: secretSchema.refine((from) => ONE_ADDRESS.test(addressIn(from)), 'must be an email address'),
  to: callbackSchema,
  subject: callbackSchema.optional(),
  timeout: positiveDurationSchema.optional(),
});

/** Sends an agent's replies over SMTP. One that the server may have taken is never sent again. */
export function emailChannel(options: EmailChannelOptions): Channel {
  validate(optionsSchema, options, 'emailChannel', 'invalid_definition');
  const { smtp, from, timeout = '2m' } = options;
  return {
    recovery: manual(),
    timeout,
    async run(reply, context) {
      // The last try gets half of the time, so that its answer is not cut off.
      const lastTryBy = Date.now() + toMs(timeout) / 2;
      const to = await options.to(context.principal, context);
      if (!to || !ONE_ADDRESS.test(to)) return failed('no_address');
      const message = await compose(options, to, reply, context);
      const envelope = { from: addressIn(from), to };
      const refusal = await persist(() => submit(smtp, envelope, message, context.signal), lastTryBy);
      return refusal && failed(refusal.code);
    },
  };
}

async function persist(
  send: () => Promise<Refusal | undefined>,
  lastTryBy: number,
): Promise<Refusal | undefined> {
  for (let tries = 1; ; tries++) {
    const refusal = await send();
    const waitMs = backoffMs(tries, 250, 10_000);
    if (!refusal?.isTransient || Date.now() + waitMs > lastTryBy) return refusal;
    await sleep(waitMs);
  }
}

async function compose(
  options: EmailChannelOptions,
  to: string,
  reply: OutgoingReply,
  context: CallContext,
): Promise<Buffer> {
  const domain = addressIn(options.from).split('@')[1] ?? '';
  return new MailComposer({
    from: options.from,
    to,
    subject: (await options.subject?.(context)) ?? defaultSubject(context),
    text: reply.text,
    ...threadHeaders(reply, context.ticket.id, domain),
    headers: { 'Auto-Submitted': 'auto-replied', 'X-Auto-Response-Suppress': 'OOF, AutoReply' },
  })
    .compile()
    .build();
}

function defaultSubject({ ticket }: CallContext): string {
  const { subject } = ticket.context;
  return `Re: ${typeof subject === 'string' && subject ? subject : ticket.id}`;
}
