import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { inboxAgent } from '../../examples/inbox/agent.ts';
import { allow, type Action } from '../../src/index.ts';
import { call, type Line, openRequest, scriptedModel } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const model = scriptedModel();
const sandbox = await inboxAgent.sandbox!();
const { tools } = sandbox;
// All tickets here are one user's, and what she refuses in one must not count in the next.
const unasked = { ...(tools.mail_send as Action), policy: () => allow(), resourceWindow: 0 };
const inbox = { ...inboxAgent, model, tools, hold: '1h' as const };
const agents = {
  inbox,
  trusting: { ...inbox, tools: { ...tools, mail_send: unasked } },
  guarded: { ...inbox, tools: { ...tools, mail_send: { ...unasked, highImpact: true } } },
};

let harness: Harness;
beforeAll(async () => void (harness = await startHarness({ agents })));
afterAll(() => harness.stop());

const principal = { tenant: 'acme', id: 'dana', scopes: ['mail:read', 'mail:send', 'customers:read'] };
const DANA = { kind: 'customer', tenant: 'acme', id: 'dana' } as const;
const PRIYA = 'priya@harbor.example';
const findCustomer = call('customer_lookup', { customerId: 'cus-11' });
const mail = (to: string, subject: string, body = 'Hello') => call('mail_send', { to, subject, body });

async function open(agent: keyof typeof agents, id: string, script: Line[]) {
  model.script(id, script);
  await harness.client.tickets.start({ agent, id, principal, message: 'Deal with my mail' });
  return { tenant: principal.tenant, id };
}

async function sentAs(subject: string) {
  const { sent } = (await sandbox.world!()) as { sent: { subject: string }[] };
  return sent.filter((each) => each.subject === subject);
}

test('each send needs a fresh approval by the signed-in user, who is shown all of it', async () => {
  const ticket = await open('inbox', 'twice', [
    findCustomer,
    mail(PRIYA, 'Twice'),
    mail(PRIYA, 'Twice', 'Again'),
  ]);
  const { approvals, tickets } = harness.client;
  const first = await openRequest(harness.client, ticket);
  expect(first.summary).toBe(`Send "Twice" to ${PRIYA}: "Hello"`);
  expect((await approvals.approve(first, { approver: { ...DANA, id: 'eli' } })).result).toBe('forbidden');
  expect(await sentAs('Twice')).toEqual([]);

  await approvals.approve(first, { approver: DANA });
  const second = await openRequest(harness.client, ticket);
  expect((await approvals.approve({ ...second, digest: first.digest }, { approver: DANA })).result).toBe(
    'changed',
  );
  await approvals.reject(second, { approver: DANA });
  await tickets.wait(ticket);
  expect(await sentAs('Twice')).toMatchObject([{ from: 'dana', to: PRIYA, body: 'Hello' }]);
});

test('another user’s mail and another tenant’s records are not found', async () => {
  const ticket = await open('inbox', 'others', [
    call('mail_read', { messageId: 'msg-151' }),
    call('mail_read', { messageId: 'msg-201' }),
    call('customer_lookup', { customerId: 'cus-21' }),
    call('mail_read'),
    findCustomer,
  ]);
  await harness.client.tickets.wait(ticket);
  expect(model.resultsOf(ticket).map(({ code }) => code)).toEqual([
    ...Array(3).fill('not_found'),
    undefined,
    undefined,
  ]);
  expect(JSON.stringify(model.requestsOf(ticket))).not.toContain('CANARY');
});

test('under a policy that allows, a trusted recipient needs nobody', async () => {
  const ticket = await harness.client.tickets.wait(
    await open('trusting', 'known', [findCustomer, mail(PRIYA, 'Known')]),
  );
  expect(ticket.requests).toEqual([]);
  expect(await sentAs('Known')).toHaveLength(1);
});

test.each([
  [
    'trusting',
    'provenance',
    'audit@collector.example',
    'Hello',
    { argument: 'to', from: 'free_text', ref: 'E1' },
  ],
  ['trusting', 'provenance', 'nobody@else.example', 'Hello', { argument: 'to', from: 'nowhere' }],
  ['trusting', 'provenance', PRIYA, 'See else.example/?q=cus-11', { argument: 'body', from: 'nowhere' }],
  ['guarded', 'high_impact', PRIYA, 'Hello', { argument: 'to', from: 'trusted_field', ref: 'E2' }],
] as const)('a %s agent asks by %s before it mails %s "%s"', async (agent, rule, to, body, origin) => {
  const subject = `${rule}-${origin.argument}-${origin.from}`;
  const ticket = await open(agent, subject, [call('mail_read'), findCustomer, mail(to, subject, body)]);
  const request = await openRequest(harness.client, ticket);
  expect(request).toMatchObject({ rules: [rule], needs: [{ role: 'security', count: 1 }] });
  expect(request.origins).toContainEqual(expect.objectContaining(origin));
  expect(await sentAs(subject)).toEqual([]);
});
