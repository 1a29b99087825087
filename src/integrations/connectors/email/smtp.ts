import { Readable } from 'node:stream';
import type { SMTPConnectionOptions } from 'nodemailer';
import SMTPConnection from 'nodemailer/lib/smtp-connection';
import { property } from '../../../common/errors.ts';

/** Nodemailer's connection options. */
export interface SmtpOptions extends SMTPConnectionOptions {
  host: string;
  auth?: { user: string; pass: string };
}

/** A try that delivered nothing, for certain. */
export interface Refusal {
  code: 'smtp_unavailable' | 'smtp_login_refused' | 'recipient_refused' | 'message_refused';
  isTransient: boolean;
}

/**
 * One try, on a connection of its own. Throws if the server may have taken the message.
 * Nodemailer's transports cannot tell that from a failure to connect, and its pool sends again.
 */
export async function submit(
  { auth, ...options }: SmtpOptions,
  envelope: { from: string; to: string },
  message: Buffer,
  signal: AbortSignal,
): Promise<Refusal | undefined> {
  // Unless told otherwise, a password never crosses the network in the clear.
  const connection = new SMTPConnection({ requireTLS: auth !== undefined, ...options });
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
    signal.throwIfAborted();
    await new Promise<void>((resolve, reject) => {
      const then = (next: () => void) => (error?: Error | null) => (error ? reject(error) : next());
      const send = () => connection.send(envelope, content, then(resolve));
      const abort = () => reject(signal.reason);
      signal.addEventListener('abort', abort);
      connection.on('error', reject).once('end', () => {
        signal.removeEventListener('abort', abort);
        setImmediate(reject, new Error('The SMTP server closed the connection'));
      });
      connection.connect(then(auth ? () => connection.login(auth, then(send)) : send));
    });
    connection.quit();
    return undefined;
  } catch (error) {
    connection.close();
    const wasAnswered = property(error, 'command') === 'DATA' && statusOf(error) >= 400;
    if (isHandedOver && !wasAnswered) throw error;
    return refusalOf(error);
  }
}

const statusOf = (error: unknown): number => Number(property(error, 'responseCode') ?? 0);

function refusalOf(error: unknown): Refusal {
  if (statusOf(error) < 500) return { code: 'smtp_unavailable', isTransient: true };
  if (property(error, 'code') === 'EAUTH' || statusOf(error) === 530)
    return { code: 'smtp_login_refused', isTransient: false };
  const command = property(error, 'command');
  if (command === 'RCPT TO') return { code: 'recipient_refused', isTransient: false };
  const isAboutMessage = command === 'DATA' || command === 'MAIL FROM';
  return { code: isAboutMessage ? 'message_refused' : 'smtp_unavailable', isTransient: false };
}
