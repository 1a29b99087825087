import { createRequire } from 'node:module';
import { addressParser } from 'postal-mime';
import { z } from 'zod';
import type { OutgoingReply } from '../../../agent/agent.ts';
import { positiveDurationSchema } from '../../../agent/budget.ts';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { TryAgainLater } from '../../../agent/try-again-later.ts';
import { callbackSchema } from '../../../common/schemas.ts';
import type { Duration } from '../../../common/duration.ts';
import { CountersignError } from '../../../common/errors.ts';
import type { Principal } from '../../../common/identity.ts';
import { secretSchema } from '../options.ts';
import { MailServer, type Refusal, type SmtpOptions } from './smtp.ts';
import { threadHeaders } from './thread.ts';

export const DEFAULT_TIMEOUT = '2m';

export interface MailOptions {
  smtp: SmtpOptions;
  /** Such as `Acme Support <support@acme.example>`. */
  from: string;
  /** The principal's address in your own records. Never take it from a header of their mail. */
  to: (principal: Principal, context: CallContext) => Awaitable<string | undefined>;
  /** Default: `Re: ` and the `subject` in the ticket's context, or else the ticket's id. */
  subject?: (context: CallContext) => Awaitable<string>;
  /** For one attempt. Default: 2 minutes. */
  timeout?: Duration;
}

const ONE_ADDRESS = /^[^\s\p{Cc}@<>(),;:"]+@[^\s\p{Cc}@<>(),;:"]+$/u;
const addressIn = (mailbox: string): string => addressParser(mailbox)[0]?.address ?? '';

const oauth2Schema = z
  .looseObject({ type: z.literal('OAuth2'), user: secretSchema })
  .refine(
    (auth) =>
      auth.accessToken ||
      auth.refreshToken ||
      auth.provisionCallback ||
      (auth.serviceClient && auth.privateKey),
    'needs accessToken, refreshToken, or serviceClient and privateKey',
  );
const passwordSchema = z.object({
  type: z.literal(['login', 'LOGIN']).optional(),
  user: secretSchema,
  pass: secretSchema,
});

export const mailOptionsSchema = z.strictObject({
  smtp: z.looseObject({
    host: secretSchema,
    auth: z.discriminatedUnion('type', [passwordSchema, oauth2Schema]).optional(),
  }),
  from: secretSchema.refine((from) => ONE_ADDRESS.test(addressIn(from)), 'must be an email address'),
  to: callbackSchema,
  subject: callbackSchema.optional(),
  timeout: positiveDurationSchema.optional(),
});

/** Writes to a ticket's customer, in the ticket's thread. */
export class Mailer {
  readonly server: MailServer;
  readonly #options: MailOptions;

  constructor(options: MailOptions) {
    checkInstalled();
    this.server = new MailServer(options.smtp);
    this.#options = options;
  }

  /** Gives why the mail was not taken. Any throw but `TryAgainLater` means that it may have been. */
  async send(reply: OutgoingReply, context: CallContext): Promise<Refusal | 'no_address' | undefined> {
    const options = this.#options;
    const to = await beforeSending(() => options.to(context.principal, context));
    if (!to || !ONE_ADDRESS.test(to)) return 'no_address';
    const message = await beforeSending(() => compose(options, to, reply, context));
    return this.server.submit({ from: addressIn(options.from), to }, message, context.signal);
  }
}

/** A throw here, as from a customer database that is away, leaves no doubt: nothing has been sent. */
async function beforeSending<Value>(work: () => Awaitable<Value>): Promise<Value> {
  try {
    return await work();
  } catch (cause) {
    throw new TryAgainLater({ cause });
  }
}

/** At the start, rather than at the first reply. */
function checkInstalled(): void {
  try {
    createRequire(import.meta.url).resolve('nodemailer');
  } catch (cause) {
    throw new CountersignError('invalid_definition', 'To send mail, run "npm install nodemailer"', { cause });
  }
}

async function compose(
  options: MailOptions,
  to: string,
  reply: OutgoingReply,
  context: CallContext,
): Promise<Buffer> {
  const domain = addressIn(options.from).split('@')[1] ?? '';
  const { default: MailComposer } = await import('nodemailer/lib/mail-composer');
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
