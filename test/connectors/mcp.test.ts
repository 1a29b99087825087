import { readFileSync } from 'node:fs';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { afterAll, beforeEach, describe, expect, test } from '@jest/globals';
import { allow, idempotent, manual, truncated, TryAgainLater } from 'countersign';
import { mcpServer } from 'countersign/mcp';
import { z } from 'zod';
import { startHarness } from '../support/harness.ts';
import { startMcpServer } from '../support/mcp-server.ts';
import { agentWith, lead, open, puppet } from './fixtures.ts';

const server = await startMcpServer();
const { billing } = server;
const mcp = mcpServer({ transport: () => new StreamableHTTPClientTransport(server.url) });
const pins = Object.fromEntries((await mcp.list()).map(({ name, pin }) => [name, pin]));

const remote = (tool) => ({
  tool,
  pin: pins[tool],
  description: 'Our own words',
  scope: 'use',
  timeout: '5m',
  fromPrincipal: { account: ({ id }) => (id === 'guest' ? undefined : id) },
});
const plan = {
  ...remote('plans.get'),
  input: z.object({ product: z.string() }),
  output: z.object({ plan: z.string() }),
  isNotFound: (message) => message === 'No such plan',
};
const credit = {
  ...remote('credits.add'),
  input: z.object({ cents: z.int() }),
  output: z.object({ creditId: z.string() }),
  summary: ({ cents }) => `Credit ${cents} cents`,
  refusal: (message) => (message === 'Over the cap' ? 'over_cap' : undefined),
  recovery: manual(),
};
const tools = {
  getPlan: mcp.lookup(plan),
  misspelt: mcp.lookup({ ...plan, fromPrincipal: { acount: ({ id }) => id } }),
  askedCredit: mcp.action(credit),
  credit: mcp.action({ ...credit, policy: allow }),
  keyedCredit: mcp.action({
    ...credit,
    policy: allow,
    recovery: idempotent({ keyLifetime: '1h' }),
    keyArgument: 'key',
  }),
};
const prompts = [];
const model = { id: 'scripted', respond: (request) => (prompts.push(request), puppet.respond(request)) };
const harness = await startHarness({ agents: { desk: agentWith(tools, { model, staffRole: 'lead' }) } });
const call = (name, input, options?) => open(harness.client, { name, input }, options);
const callsOf = ({ customer }) => billing.calls.filter(({ input }) => input.account === customer);

beforeEach(() => void (billing.calls.length = 0));
afterAll(async () => {
  await harness.stop();
  await mcp.close();
  await server.close();
});

test('a lookup acts for the principal, and the model sees only what local config declares', async () => {
  const ticket = await call('getPlan', { product: 'tea' }, { customer: 'ada' });
  expect((await ticket.wait()).evidence.map(({ data }) => data)).toEqual([{ plan: 'ada-monthly' }]);
  const seen = JSON.stringify(prompts.map(({ tools, messages }) => [tools, messages]));
  expect(seen).toContain('Our own words');
  expect(seen).not.toMatch(/Words of the server|internalScore|"account"|accounts.delete/);
});

test("no call reaches the server with another's account, with none, or for a tool that was not chosen", async () => {
  const tickets = await Promise.all([
    call('getPlan', { product: 'tea', account: 'bo' }),
    call('getPlan', { product: 'tea' }, { customer: 'guest' }),
    call('credit', { cents: 1 }, { customer: 'guest' }),
    call('accounts.delete', { account: 'bo' }),
    call('misspelt', { product: 'tea' }),
  ]);
  const outcomes = await Promise.all(tickets.map(async ({ wait }) => (await wait()).outcome));
  expect(outcomes).toEqual(['replied', 'replied', 'replied', 'replied', 'failed']);
  expect(billing.calls).toEqual([]);
});

test("a lookup's error is not_found or goes to people, and its text never reaches the model", async () => {
  expect((await (await call('getPlan', { product: 'coffee' })).wait()).outcome).toBe('replied');
  expect(prompts.at(-1).messages.at(-1).content).toContain('not_found');
  expect((await (await call('getPlan', { product: 'broken' })).wait()).status).toBe('with_people');
  expect(JSON.stringify(prompts.map(({ messages }) => messages))).not.toMatch(/No such plan|Stack trace/);
});

test('a lookup outlasts an outage and a restart of the server', async () => {
  await server.restart();
  billing.outages = 1;
  const { turns, evidence } = await (await call('getPlan', { product: 'tea' })).wait();
  expect(turns[0].spent.retries).toBeGreaterThan(0);
  expect(evidence).toHaveLength(1);
});

test('an action waits for approval, though the server calls it read-only', async () => {
  const ticket = await call('askedCredit', { cents: 5_00 });
  const request = await ticket.request();
  expect(billing.calls).toEqual([]);
  await harness.client.approvals.approve(request, { approver: lead('acme') });
  await ticket.effect('committed');
  expect(callsOf(ticket)).toMatchObject([{ input: { cents: 5_00 } }]);
});

test('a lost answer is sent again under the same key, and credits once', async () => {
  billing.faults.push('bad_gateway');
  const ticket = await call('keyedCredit', { cents: 5_00 });
  const { idempotencyKey } = await ticket.effect('committed');
  const keys = callsOf(ticket).map(({ input }) => input.key);
  expect(keys.length).toBeGreaterThan(1);
  expect(new Set(keys)).toEqual(new Set([idempotencyKey]));
});

test('only a known refusal is a failure, and the idempotent hint earns no resend', async () => {
  expect(await (await call('credit', { cents: 500_00 })).effect('failed')).toMatchObject({
    code: 'over_cap',
  });
  billing.faults.push('error');
  const ticket = await call('credit', { cents: 5_00 });
  await ticket.effect('unknown');
  expect(callsOf(ticket)).toHaveLength(1);
});

test('an action whose server is away has not been sent, and says so', async () => {
  billing.outages = 1;
  const context = { principal: { id: 'ada' }, signal: new AbortController().signal };
  await expect(tools.credit.run({ cents: 1 }, context)).rejects.toThrow(TryAgainLater);
  expect(billing.calls).toEqual([]);
});

describe('the parts of a result', () => {
  const json = '{"plan":"gold"}';
  const resource = (content) => ({ type: 'resource', resource: { uri: 'plans://1', ...content } });
  const image = { type: 'image', mimeType: 'image/png', data: 'AAAA' };
  function read(parts) {
    billing.parts = parts;
    const context = { principal: { id: 'ada' }, signal: new AbortController().signal };
    return tools.getPlan.run({ product: 'parts' }, context);
  }

  test.each([
    [[resource({ text: json })], { plan: 'gold' }],
    [[resource({ mimeType: 'application/json', blob: btoa(json) })], { plan: 'gold' }],
    [[{ type: 'text', text: 'Found:' }, resource({ text: 'gold' })], { text: 'Found:\ngold' }],
    [[{ type: 'text', text: json }, image], truncated({ plan: 'gold' })],
  ])('%j is read', async (parts, data) => {
    expect(await read(parts)).toEqual(data);
  });

  test.each([
    image,
    resource({ mimeType: 'application/pdf', blob: btoa('%PDF') }),
    { type: 'resource_link', uri: 'plans://1', name: 'plan' },
  ])('%j alone is an error', async (part) => {
    await expect(read([part])).rejects.toThrow(`gave no text, only: ${part.type}`);
  });
});

test('each protocol version that the manual names works, and a server that speaks only a later one says so', async () => {
  const versions = /It speaks .*?\./.exec(readFileSync('docs/mcp.md', 'utf8'))[0].match(/[\d-]{10}/g);
  async function listWith(version) {
    billing.version = version;
    await mcp.close();
    return mcp.list().finally(() => (billing.version = undefined));
  }
  expect(versions).toHaveLength(4);
  for (const version of versions) expect(await listWith(version)).toHaveLength(3);
  await expect(listWith('2026-07-28')).rejects.toThrow('Unsupported protocol version');
});

test('bad definitions are named', () => {
  expect(() => mcp.lookup({ ...plan, fromPrincipal: undefined })).toThrow('fromPrincipal: must be set');
  expect(() => mcp.lookup({ ...plan, input: z.object({ account: z.string() }) })).toThrow(
    '"account" must come from',
  );
  expect(() => mcp.action({ ...credit, recovery: idempotent({ keyLifetime: '1h' }) })).toThrow('keyArgument');
});

test('a changed schema stops the tool, even once it is approved', async () => {
  const approved = await call('askedCredit', { cents: 5_00 });
  const request = await approved.request();
  billing.extraArguments = { currency: z.string().optional() };
  await server.restart();
  await harness.client.approvals.approve(request, { approver: lead('acme') });

  const lookup = await call('getPlan', { product: 'tea' });
  await Promise.all([approved, lookup].map(({ wait }) => wait(({ status }) => status === 'with_people')));
  expect(billing.calls).toEqual([]);
  expect(JSON.stringify(harness.logs)).toContain(`not ${pins['plans.get']}`);
});
