import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

/** What can go wrong with one try at a recipient. */
export type SmtpFault =
  | 'greylist' // 451 to RCPT TO
  | 'no_such_user' // 550 to RCPT TO
  | 'drop_before' // the connection closes at RCPT TO
  | 'try_later' // 451 after the final dot
  | 'spam' // 554 after the final dot
  | 'drop_after' // the message is taken, and the connection closes without an answer
  | 'silence'; // the message is taken, and no answer ever comes

const refusal = (responseCode: number) => Object.assign(new Error('Refused'), { responseCode });

/** A real SMTP server on a free loopback port. With `tls`, which holds PEM text, it offers STARTTLS. */
export async function startSmtpServer({ tls }: { tls?: { cert: string; key: string } } = {}) {
  const accessTokens = new Set<string>();
  const auth = { user: 'desk', pass: 'local-only' };
  const taken: { to: string[]; raw: Buffer; email: Email }[] = [];
  const faults = new Map<string, SmtpFault[]>();
  const current = new Map<string, SmtpFault | undefined>();
  const drop = ({ id }) => [...server.connections].find((each) => each.id === id)._socket.destroy();

  const server = new SMTPServer({
    ...(tls ? { cert: tls.cert, key: tls.key } : { disabledCommands: ['STARTTLS'] }),
    authMethods: ['PLAIN', 'LOGIN', 'XOAUTH2'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 50,
    onAuth: ({ password, accessToken }, _session, done) =>
      password === auth.pass || accessTokens.has(accessToken)
        ? done(null, { user: auth.user })
        : done(refusal(535)),
    onRcptTo({ address }, session, done) {
      const fault = faults.get(address)?.shift();
      current.set(session.id, fault);
      if (fault === 'drop_before') return drop(session);
      done(fault === 'greylist' ? refusal(451) : fault === 'no_such_user' ? refusal(550) : undefined);
    },
    async onData(stream, session, done) {
      const raw = await buffer(stream);
      const fault = current.get(session.id);
      if (fault === 'try_later' || fault === 'spam') return done(refusal(fault === 'spam' ? 554 : 451));
      const to = session.envelope.rcptTo.map(({ address }) => address);
      taken.push({ to, raw, email: await PostalMime.parse(raw) });
      if (fault === 'drop_after') drop(session);
      else if (fault !== 'silence') done();
    },
  });
  server.on('error', () => {});
  const listener = server.listen(0, '127.0.0.1');
  await once(listener, 'listening');

  return {
    smtp: { host: '127.0.0.1', port: listener.address().port, auth, requireTLS: false },
    /** The OAuth2 tokens that it takes. */
    accessTokens,
    inbox: (address: string) => taken.filter(({ to }) => to.includes(address)),
    /** Each of the next tries at `address` meets one of these faults. */
    inject: (address: string, ...next: SmtpFault[]) => faults.set(address, next),
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
