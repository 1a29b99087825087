import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { failed } from 'countersign';
import { emailChannel, readEmail } from 'countersign/email';
import { eventually } from '../support/harness.ts';
import { startSmtpServer } from '../support/smtp-server.ts';

const server = await startSmtpServer();
afterAll(server.close);

const options = { smtp: server.smtp, from: 'Acme <desk@acme.example>', to: ({ id }) => id, timeout: '1h' };

function delivery({
  change = {},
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
  const sent = emailChannel({ ...options, ...change }).run(reply, {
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

test.concurrent('what certainly was not taken is tried again', async () => {
  const { sent, inbox } = delivery({ faults: ['greylist', 'drop_before', 'try_later'] });
  expect(await sent).toBeUndefined();
  expect(inbox()).toHaveLength(1);
});

test.concurrent.each([
  ['recipient_refused', { faults: ['no_such_user'] }],
  ['message_refused', { faults: ['spam'] }],
  ['smtp_unavailable', { faults: ['greylist'], change: { timeout: 1 } }],
  ['smtp_login_refused', { change: { smtp: { ...server.smtp, auth: { user: 'desk', pass: 'wrong' } } } }],
  [
    'smtp_unavailable',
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

test('bad options are named', () => {
  expect(() => emailChannel({ ...options, from: 'Acme' })).toThrow('from: must be an email address');
  expect(() => emailChannel({ ...options, smtp: { host: undefined } })).toThrow('smtp.host: must be set');
});
