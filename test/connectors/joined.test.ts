// Runs examples/joined as a user would, in a process of its own, against local services and a scripted model.
import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { generateKeys } from 'countersign/client';
import { eventually } from '../support/harness.ts';
import { startModelServer } from '../support/model-server.ts';
import { CHECKOUT, scratch } from '../support/scratch.ts';
import { startSlackServer } from '../support/slack-server.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { startStripeServer } from '../support/stripe-server.ts';

const DESK = join(CHECKOUT, 'examples/joined/desk.ts');
const example = JSON.parse(readFileSync(join(DESK, '../account.example.json'), 'utf8'));
const [ada] = example.customers;

const [stripe, slack, mail] = await Promise.all([startStripeServer(), startSlackServer(), startSmtpServer()]);
const paymentId = stripe.account.addCharge({ customer: ada.stripeId });
const script = [
  { calls: [{ name: 'listPayments', arguments: {} }] },
  { calls: [{ name: 'refundPayment', arguments: { paymentId, amount: 12.5, currency: 'USD' } }] },
  { text: 'I am sorry about the kettle.' },
  { text: 'You are welcome.' },
];
const model = await startModelServer(
  ({ entries }) => script[entries.filter(({ role }) => role === 'assistant').length],
);

const { signingKey, trustedKey } = generateKeys();
const home = scratch({
  'signing-key.json': JSON.stringify(signingKey),
  'trusted-keys.json': JSON.stringify([trustedKey]),
  'account.json': JSON.stringify({
    ...example,
    port: 0,
    smtp: mail.smtp,
    slack: { ...example.slack, ...slack.credentials },
    stripe: {
      ...example.stripe,
      key: 'sk_test_local',
      options: { host: '127.0.0.1', port: stripe.port, protocol: 'http' },
    },
  }),
});
const desk = spawn(process.execPath, ['--import', 'tsx', DESK, join(home, 'account.json')], {
  cwd: CHECKOUT,
  stdio: ['ignore', 'pipe', 'pipe'],
  env: {
    ...model.env(),
    COUNTERSIGN_HOME: home,
    COUNTERSIGN_TASK_QUEUE: randomUUID(),
    TEMPORAL_ADDRESS: process.env.TEST_TEMPORAL_ADDRESS,
  },
});
const exited = once(desk, 'exit');
let output = '';
for (const stream of [desk.stdout, desk.stderr]) stream.on('data', (chunk) => (output += chunk));

afterAll(async () => {
  desk.kill('SIGKILL');
  await exited;
  await Promise.all([stripe, slack, mail, model].map((server) => server.close()));
});

const whileRunning = (find) =>
  eventually(() => {
    if (desk.exitCode !== null) throw new Error(output);
    return find();
  });

test('an email in, a Slack approval, a Stripe refund, and the reply out', async () => {
  const [, url] = await whileRunning(() => /Listening on (\S+)\n/.exec(output));
  async function receive(lines, sender = ada.email) {
    const headers = { authorization: `Bearer ${example.mailToken}`, 'verified-sender': sender };
    const body = [`From: ${ada.email}`, ...lines].join('\r\n');
    return (await fetch(`${url}/mail`, { method: 'POST', headers, body })).json();
  }

  const request = [
    'Message-ID: <1@home.example>',
    'Subject: My kettle',
    '',
    'The lid broke. Please refund $12.50.',
  ];
  const { ticket } = await receive(request);
  const card = await whileRunning(() => slack.messages[0]);
  expect(JSON.stringify(card)).toContain(`Refund $12.50 of payment ${paymentId} to visa ending 4242`);
  expect(stripe.account.refunds()).toEqual([]);

  await fetch(`${url}/slack`, slack.click(card, 'Approve', example.leads[0].slackId));
  const { email, raw } = await whileRunning(() => mail.inbox(ada.email)[0]);
  expect(email).toMatchObject({ subject: 'Re: My kettle', inReplyTo: '<1@home.example>' });
  expect(email.text).toContain('I am sorry about the kettle.\n\nDone: Refund $12.50');
  await whileRunning(() => card.text === 'Approved: refundPayment');

  // A redelivery and an echo of our own mail change nothing, and an answer joins the ticket.
  await receive(request);
  expect(await receive([raw.toString()])).toEqual({ dropped: 'own_mail' });
  expect(await receive([`In-Reply-To: ${email.messageId}`, 'Subject: Thanks', '', 'Thanks!'])).toMatchObject({
    ticket,
  });
  expect((await whileRunning(() => mail.inbox(ada.email)[1])).email.text).toContain('You are welcome.');
  expect(stripe.account.refunds()).toMatchObject([{ charge: paymentId, amount: 12_50 }]);
  expect(model.refusals).toEqual([]);

  // Mail that the gateway does not vouch for is kept, but not in the customer's ticket.
  expect((await receive(request, '')).ticket).toEqual({
    tenant: 'acme',
    id: expect.not.stringContaining(ticket.id),
  });

  desk.kill('SIGTERM');
  expect(await exited).toEqual([0, null]);
});

test('the example is under 80 lines', () => {
  expect(readFileSync(DESK, 'utf8').split('\n').length).toBeLessThan(80);
});
