import { Readable } from 'node:stream';
import type { SMTPConnectionOptions } from 'nodemailer';
import type SMTPConnection from 'nodemailer/lib/smtp-connection';
import type { SMTPConnectionAuth } from 'nodemailer/lib/smtp-connection';
import type { XOAuth2Options } from 'nodemailer/lib/xoauth2';
import type { Awaitable } from '../../../agent/context.ts';
import { TryAgainLater } from '../../../agent/try-again-later.ts';
import { messageOf, property } from '../../../common/errors.ts';

/** Nodemailer's OAuth2 options, where `accessToken` may also be a function that gives a fresh one. */
export interface SmtpOAuth2 extends Omit<XOAuth2Options, 'accessToken'> {
  type: 'OAuth2';
  user: string;
  accessToken?: string | (() => Awaitable<string>);
}

/** Nodemailer's connection options. */
export interface SmtpOptions extends SMTPConnectionOptions {
  host: string;
  auth?: { user: string; pass: string } | SmtpOAuth2;
}

/** Why a message was not taken, where trying again would not help. */
export type Refusal =
  | 'smtp_unavailable'
  | 'smtp_login_refused'
  | 'smtp_tls_missing'
  | (typeof CERTIFICATE_FAULTS)[number][1]
  | 'recipient_refused'
  | 'message_refused';

// By message, since Nodemailer overwrites the code of a socket's error.
const CERTIFICATE_FAULTS = [
  [/certificate has expired|certificate is not yet valid/i, 'smtp_certificate_expired'],
  [/altnames/i, 'smtp_certificate_wrong_host'],
  [
    /self.signed certificate|unable to (verify the first|get (local )?issuer) certificate/i,
    'smtp_certificate_untrusted',
  ],
] as const;

type Done = (error?: Error | null) => void;

async function credentialsOf(auth: SmtpOptions['auth']): Promise<SMTPConnectionAuth | undefined> {
  if (!auth || !('type' in auth) || auth.type !== 'OAuth2') return auth;
  const { default: XOAuth2 } = await import('nodemailer/lib/xoauth2');
  const { accessToken, ...options } = auth;
  if (typeof accessToken !== 'function')
    return { user: auth.user, oauth2: new XOAuth2({ ...options, accessToken }) };
  const provisionCallback: XOAuth2Options['provisionCallback'] = (_user, _renew, done) =>
    void Promise.resolve()
      .then(accessToken)
      .then(
        (token) => done(null, token, Date.now()),
        (error: unknown) => done(new Error(messageOf(error))),
      );
  return { user: auth.user, oauth2: new XOAuth2({ ...options, provisionCallback }) };
}

/** An SMTP server. Nodemailer is loaded on first use, so that reading mail does not need it. */
export class MailServer {
  readonly #options: SmtpOptions;
  /** Kept between connections, since it holds the access token. */
  #credentials: Promise<SMTPConnectionAuth | undefined> | undefined;

  constructor(options: SmtpOptions) {
    this.#options = options;
  }

  /** Connects and logs in, and sends nothing. */
  verify(signal: AbortSignal): Promise<void> {
    return this.#session(signal, (_connection, done) => done());
  }

  /**
   * One try, on a connection of its own. Any throw but `TryAgainLater` means that the server may have taken it.
   * Nodemailer's transports cannot tell that from a failure to connect, and its pool sends again.
   */
  async submit(
    envelope: { from: string; to: string },
    message: Buffer,
    signal: AbortSignal,
  ): Promise<Refusal | undefined> {
    const hadToken = (await this.#credentials)?.oauth2 !== undefined;
    let isHandedOver = false;
    // Nodemailer reads this only once the server has answered DATA.
    const content = new Readable({
      read() {
        isHandedOver = true;
        this.push(message);
        this.push(null);
      },
    });
    try {
      await this.#session(signal, (connection, done) => connection.send(envelope, content, done));
      return undefined;
    } catch (error) {
      const wasAnswered = property(error, 'command') === 'DATA' && statusOf(error) >= 400;
      if (isHandedOver && !wasAnswered) throw error;
      const refusal = refusalOf(error);
      // A kept token may have been revoked. Nodemailer renews one only on Gmail's kind of refusal.
      if (refusal === 'smtp_login_refused') this.#credentials = undefined;
      if (!refusal || (refusal === 'smtp_login_refused' && hadToken))
        throw new TryAgainLater({ cause: error });
      return refusal;
    }
  }

  async #session(signal: AbortSignal, work: (connection: SMTPConnection, done: Done) => void): Promise<void> {
    const { auth, ...options } = this.#options;
    const credentials = await (this.#credentials ??= credentialsOf(auth));
    const { default: Connection } = await import('nodemailer/lib/smtp-connection');
    // Unless told otherwise, a password or a token never crosses the network in the clear.
    const connection = new Connection({ requireTLS: auth !== undefined, ...options });
    try {
      signal.throwIfAborted();
      await new Promise<void>((resolve, reject) => {
        const then = (next: () => void) => (error?: Error | null) => (error ? reject(error) : next());
        const proceed = () => work(connection, then(resolve));
        const abort = () => reject(signal.reason);
        signal.addEventListener('abort', abort);
        connection.on('error', reject).once('end', () => {
          signal.removeEventListener('abort', abort);
          setImmediate(reject, new Error('The SMTP server closed the connection'));
        });
        connection.connect(
          then(credentials ? () => connection.login({ ...credentials }, then(proceed)) : proceed),
        );
      });
      connection.quit();
    } catch (error) {
      connection.close();
      throw error;
    }
  }
}

const statusOf = (error: unknown): number => Number(property(error, 'responseCode') ?? 0);

/** Undefined where the fault may pass. */
function refusalOf(error: unknown): Refusal | undefined {
  const message = messageOf(error);
  const certificateFault = statusOf(error) === 0 && CERTIFICATE_FAULTS.find(([sign]) => sign.test(message));
  if (certificateFault) return certificateFault[1];
  // The token endpoint's own answers, which no retry changes.
  if (/^(invalid_(grant|client|scope|request)|unauthorized_client)\b/.test(message))
    return 'smtp_login_refused';
  if (statusOf(error) < 500) return undefined;
  if (property(error, 'code') === 'EAUTH' || statusOf(error) === 530) return 'smtp_login_refused';
  const command = property(error, 'command');
  if (command === 'STARTTLS') return 'smtp_tls_missing';
  if (command === 'RCPT TO') return 'recipient_refused';
  const isAboutMessage = command === 'DATA' || command === 'MAIL FROM';
  return isAboutMessage ? 'message_refused' : 'smtp_unavailable';
}
