import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { failed, TryAgainLater } from 'countersign';
import { emailChannel, readEmail } from 'countersign/email';
import { privateCertificate } from '../support/certificates.ts';
import { eventually } from '../support/harness.ts';
import { listen, sendJson } from '../support/loopback.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const server = await startSmtpServer();
afterAll(server.close);

const options = { smtp: server.smtp, from: 'Acme <desk@acme.example>', to: ({ id }) => id, timeout: '1h' };

function delivery({
  change = {},
  channel = emailChannel({ ...options, ...change }),
  faults = [],
  subject = 'Kettle',
  address = `${randomUUID()}@home.example`,
}) {
  server.inject(address, ...faults);
  const aborter = new AbortController();
  const reply = {
    id: 'r-1',
    text: 'Grüße\n.\nDone',
    messageIds: ['<1@home.example>', 'chat-7', '<2@home.example>'],
  };
  const sent = channel.run(reply, {
    principal: { tenant: 'acme', id: address, scopes: [] },
    ticket: { id: 'T 1/ü', agent: 'desk', context: { subject } },
    signal: aborter.signal,
  });
  return { sent, aborter, inbox: () => server.inbox(address) };
}

test.concurrent('a reply is threaded, marked as automatic, and known as ours', async () => {
  const { sent, inbox } = delivery({});
  expect(await sent).toBeUndefined();
  const [{ email, raw }] = inbox();
  expect(email).toMatchObject({ subject: 'Re: Kettle', inReplyTo: '<2@home.example>' });
  expect(email.text.trim()).toBe('Grüße\n.\nDone');
  expect(email.references).toMatch(/> <1@home.example> <2@home.example>$/);
  expect(raw.toString()).toContain('Auto-Submitted: auto-replied');
  expect((await readEmail(raw)).dropped).toBe('own_mail');

  for (const header of [`In-Reply-To: ${email.messageId}`, `References: ${email.references} <new@relay>`])
    expect((await readEmail(`From: a@home.example\n${header}\n\nThanks`)).ticketId).toBe('T 1/ü');
});

test.concurrent('a subject stays a subject, and an address is one address', async () => {
  const { sent, inbox } = delivery({ subject: 'Hi\r\nBcc: bo@home.example' });
  await sent;
  expect(inbox()).toMatchObject([
    { to: [expect.any(String)], email: { subject: 'Re: Hi Bcc: bo@home.example' } },
  ]);
  expect(await delivery({ address: 'a@home.example, b@home.example' }).sent).toEqual(failed('no_address'));
});

test.concurrent.each([
  { faults: ['greylist'] },
  { faults: ['drop_before'] },
  { faults: ['try_later'] },
  { change: { to: () => Promise.reject(new Error('The customer database is away')) } },
])('what certainly was not taken is to be tried again: %j', async (setting) => {
  const { sent, inbox } = delivery(setting);
  await expect(sent).rejects.toThrow(TryAgainLater);
  expect(inbox()).toEqual([]);
});

test.concurrent.each([
  ['recipient_refused', { faults: ['no_such_user'] }],
  ['message_refused', { faults: ['spam'] }],
  ['smtp_login_refused', { change: { smtp: { ...server.smtp, auth: { user: 'desk', pass: 'wrong' } } } }],
  [
    'smtp_tls_missing',
    { change: { smtp: { host: '127.0.0.1', port: server.smtp.port, auth: server.smtp.auth } } },
  ],
])('%s is a certain failure (%#)', async (code, setting) => {
  const { sent, inbox } = delivery(setting);
  expect(await sent).toEqual(failed(code));
  expect(inbox()).toEqual([]);
});

test.concurrent('a lost acknowledgement is doubt, and nothing is sent again', async () => {
  const { sent, inbox } = delivery({ faults: ['drop_after'] });
  await expect(sent).rejects.toThrow(/closed|ECONNRESET/);
  expect(inbox()).toHaveLength(1);
});

test.concurrent('a timeout after the final dot is doubt too', async () => {
  const { sent, inbox, aborter } = delivery({ faults: ['silence'] });
  await eventually(() => inbox().length > 0);
  aborter.abort(new Error('Timed out'));
  await expect(sent).rejects.toThrow('Timed out');
});

test.concurrent('OAuth2 gets a token, keeps it, and gets another once it is refused', async () => {
  let issued = 0;
  const tokens = await listen((_request, body, response) => {
    if (new URLSearchParams(body).get('refresh_token') !== 'good')
      return sendJson(response, 400, { error: 'invalid_grant' });
    server.accessTokens.add(`token-${++issued}`);
    sendJson(response, 200, { access_token: `token-${issued}`, expires_in: 3600 });
  });
  const smtpWith = (refreshToken) => ({
    ...server.smtp,
    auth: { type: 'OAuth2', user: 'desk', clientId: 'app', refreshToken, accessUrl: tokens.url },
  });
  const channel = emailChannel({ ...options, smtp: smtpWith('good') });
  try {
    const send = () => delivery({ channel }).sent;
    expect([await send(), await send(), issued]).toEqual([undefined, undefined, 1]);
    server.accessTokens.delete('token-1');
    await expect(send()).rejects.toThrow(TryAgainLater);
    expect([await send(), issued]).toEqual([undefined, 2]);
    expect(await delivery({ change: { smtp: smtpWith('revoked') } }).sent).toEqual(
      failed('smtp_login_refused'),
    );
  } finally {
    await tokens.close();
  }
});

test.concurrent('OAuth2 takes its token from a function, whose failure is tried again', async () => {
  server.accessTokens.add('ours');
  let calls = 0;
  const accessToken = async () => (++calls === 1 ? Promise.reject(new Error('Down')) : 'ours');
  const smtp = { ...server.smtp, auth: { type: 'OAuth2', user: 'desk', accessToken } };
  await expect(delivery({ change: { smtp } }).sent).rejects.toThrow(TryAgainLater);
  const { sent, inbox } = delivery({ change: { smtp } });
  expect([await sent, inbox().length]).toEqual([undefined, 1]);
});

test('what is wrong with a certificate is named', async () => {
  const certificate = privateCertificate();
  const secured = await startSmtpServer({ tls: certificate });
  const sendWith = (tls) => delivery({ change: { smtp: { ...secured.smtp, requireTLS: true, tls } } }).sent;
  const { ca } = certificate;
  try {
    expect(await sendWith({ servername: 'localhost' })).toEqual(failed('smtp_certificate_untrusted'));
    expect(await sendWith({ ca, servername: 'other.example' })).toEqual(
      failed('smtp_certificate_wrong_host'),
    );
    expect(await sendWith({ ca, servername: 'localhost' })).toBeUndefined();
  } finally {
    await secured.close();
  }
});

test('bad options are named', () => {
  expect(() => emailChannel({ ...options, from: 'Acme' })).toThrow('from: must be an email address');
  expect(() => emailChannel({ ...options, smtp: { host: undefined } })).toThrow('smtp.host: must be set');
  const withAuth = (auth) => () => emailChannel({ ...options, smtp: { ...server.smtp, auth } });
  expect(withAuth({ user: 'desk' })).toThrow('smtp.auth.pass: must be set');
  expect(withAuth({ type: 'OAuth2', user: 'desk' })).toThrow('needs accessToken');
});
