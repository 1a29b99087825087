import { randomBytes, randomUUID } from 'node:crypto';
import { afterAll, expect, test } from '@jest/globals';
import { mailConfirmations, readEmail } from 'countersign/email';
import { startServer } from 'countersign/server';
import { startWebhooks } from 'countersign/webhooks';
import { eventually, startHarness } from '../support/harness.ts';
import { listen } from '../support/loopback.ts';
import { startSmtpServer } from '../support/smtp-server.ts';
import { agentWith, note, open } from './fixtures.ts';

const mail = await startSmtpServer();
const harness = await startHarness({
  agents: { desk: agentWith({ note }, { locale: 'de' }), chat: agentWith({ note }) },
});
const { client } = harness;
const server = await startServer({ ...harness.settings, port: 0, logLevel: 'silent' });
const posts = [];
const receiver = await listen((_request, body, response) => {
  posts.push(JSON.parse(body));
  response.end();
});
const common = { countersign: client, publicUrl: server.url, pollEvery: 50, retryAfter: 10, onError() {} };
const subscriptions = [
  await mailConfirmations({
    ...common,
    smtp: mail.smtp,
    from: 'desk@acme.example',
    to: ({ id }) => id,
    agents: ['desk'],
  }),
  await startWebhooks({
    ...common,
    url: receiver.url,
    secret: `whsec_${randomBytes(32).toString('base64')}`,
  }),
];
afterAll(async () => {
  await Promise.all([...subscriptions, server].map((each) => each.stop()));
  await Promise.all([harness.stop(), mail.close(), receiver.close()]);
});

async function asking(role, { agent = 'desk', faults = [] } = {}) {
  const customer = `${randomUUID()}@home.example`;
  mail.inject(customer, ...faults);
  const ticket = await open(
    client,
    { name: 'note', input: { text: 'Hi', ask: { role } } },
    { customer, agent },
  );
  const { id } = await ticket.request();
  const { data } = await eventually(() =>
    posts.find((post) => post.type === 'approval.requested' && post.data.id === id),
  );
  return { ...ticket, hooked: data.confirmationUrl };
}

test("a mail in the ticket's thread and language has the link, which confirms only when it is answered", async () => {
  const { customer, ticket, hooked, request, effect } = await asking('customer', { faults: ['greylist'] });
  const [{ email }] = await eventually(() => mail.inbox(customer).length > 0 && mail.inbox(customer));
  expect(email.text).toContain(`bestätigen:\n\nNote: Hi\n\n${hooked}\n\nGültig bis:`);
  expect((await readEmail(`From: ${customer}\nIn-Reply-To: ${email.messageId}\n\nJa`)).ticketId).toBe(
    ticket.id,
  );

  const page = await (await fetch(hooked)).text();
  expect(await request()).toMatchObject({ status: 'open', signatures: [] });
  const [, action] = /formaction="(.*?)"/.exec(page);
  await fetch(new URL(action.replaceAll('&amp;', '&'), hooked), { method: 'POST' });
  await effect('committed');
});

test("nobody is mailed a request for staff, or one of another agent's", async () => {
  const [forStaff, byChat] = await Promise.all([asking('lead'), asking('customer', { agent: 'chat' })]);
  await eventually(async () => (await client.outbox.status()).every(({ waiting }) => waiting === 0));
  expect([forStaff.hooked, byChat.hooked]).toEqual([undefined, expect.stringContaining(server.url)]);
  expect([forStaff, byChat].flatMap(({ customer }) => mail.inbox(customer))).toEqual([]);
});
