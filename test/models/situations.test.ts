// The real engine, with its model behind a strict protocol server.

// Jest cannot link one module for several dynamic imports at once, so the providers load here.
import '@ai-sdk/anthropic';
import '@ai-sdk/google';
import '@ai-sdk/openai';
import '@ai-sdk/openai-compatible';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ask } from 'countersign';
import { z } from 'zod';
import { modelFromEnv } from '../../src/integrations/models/index.ts';
import { LEAD, openRequest, refundDesk, repliesOf } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';
import { historyText } from '../support/histories.ts';
import { startModelServer } from '../support/model-server.ts';

const desk = refundDesk();
const MB = 1024 * 1024;
const getOrder = (orderId = 'A-1') => ({ name: 'getOrder', arguments: { orderId } });
const refund = (orderId, cents = 60_00) => ({ name: 'refund', arguments: { orderId, cents } });
const done = { text: 'Anything else?' };

// Each ticket has a server of its own, so that its requests can be counted.
const models = new Map();
const servers = [];
const model = { id: 'scripted', respond: (request) => models.get(request.ticket.id).respond(request) };
const tools = {
  // A request on A-2 is left to expire.
  refund: desk.refund({
    policy: ({ orderId }) => ask({ role: 'lead', expires: orderId === 'A-2' ? 200 : '1h' }),
  }),
  getOrder: desk.getOrder(),
  getLog: desk.getOrder({ output: z.string(), run: ({ orderId: bytes }) => 'x'.repeat(Number(bytes)) }),
};
const agents = {
  desk: desk.agent({ model, tools, budget: { retries: 3 } }),
  long: desk.agent({ model, tools, budget: { steps: 100, calls: 100, evidenceBytes: MB, deadline: '1h' } }),
};

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness({ agents });
});
afterAll(() => Promise.all([harness.stop(), ...servers.map((server) => server.close())]));

async function open(provider, script, { agent = 'desk', on = harness } = {}) {
  const server = await startModelServer(script);
  const id = `T-${servers.push(server)}`;
  models.set(id, modelFromEnv(server.env(provider)));
  const principal = { tenant: 'acme', id: `c-${id}`, scopes: ['orders:read', 'refunds:write'] };
  await on.client.tickets.start({ agent, id, principal, message: 'Hello' });
  const ticket = { tenant: 'acme', id, principal };
  const ended = (turns = 1) =>
    on.client.tickets.wait(ticket, { until: (view) => view.turns[turns - 1]?.outcome, timeout: '110s' });
  return { server, ticket, ended };
}

const resultsIn = ({ entries }) =>
  entries.filter(({ role }) => role === 'result').map(({ content }) => JSON.parse(content));

describe.each(['compatible', 'anthropic'])('%s', (provider) => {
  test.concurrent('a rejected, an expired and a skipped call each have a result', async () => {
    const { client } = harness;
    const handoff = { name: 'handoff', arguments: { reason: 'Unsure' } };
    const { server, ticket, ended } = await open(provider, [
      { calls: [refund('A-1'), refund('A-2')] },
      done,
      { calls: [handoff, refund('A-1', 70_00)] },
      done,
    ]);
    await client.approvals.reject(await openRequest(client, ticket), { approver: LEAD });
    await ended();
    await client.tickets.send({ ...ticket, message: { id: 'm-2', text: 'Why not?' } });
    await ended(2);
    await client.tickets.handBack(ticket, { approver: LEAD });

    expect(await ended(3)).toMatchObject({ outcome: 'replied' });
    expect(server.refusals).toEqual([]);
    const codes = resultsIn(server.requests[3]).map(({ code }) => code);
    expect(codes).toEqual(['rejected', 'expired', undefined, 'not_run']);
    expect(desk.refundsOf(ticket)).toEqual([]);
  });

  test.concurrent('Retry-After is honoured, 503 is retried, and tokens are recorded per step', async () => {
    const { server, ticket, ended } = await open(provider, [
      { status: 429, headers: { 'retry-after': '1' } },
      { status: 503 },
      { calls: [getOrder()], usage: { input: 300, output: 20, cached: 0 } },
      { ...done, usage: { input: 350, output: 5, cached: 300 } },
    ]);
    const { turns } = await ended();
    expect(turns).toMatchObject([{ outcome: 'replied', spent: { steps: 4, retries: 2 } }]);
    expect(server.requests).toHaveLength(4);
    expect(server.requests[1].at - server.requests[0].at).toBeGreaterThanOrEqual(1000);
    const answers = (await harness.client.tickets.events(ticket)).filter(
      ({ type }) => type === 'model_answered',
    );
    expect(answers.map(({ usage }) => usage)).toEqual([
      { inputTokens: 300, outputTokens: 20, cachedTokens: 0 },
      { inputTokens: 350, outputTokens: 5, cachedTokens: 300 },
    ]);
  });

  test.concurrent.each([
    ['400 is not retried', { status: 400 }, 1],
    ['503 stops when the retry pool is empty', { status: 503 }, 4],
    ['a wait of a day is left to a person', { status: 429, headers: { 'retry-after': '86400' } }, 1],
  ])('%s', async (_, answer, requests) => {
    const { server, ended } = await open(provider, () => answer);
    expect(await ended()).toMatchObject({ outcome: 'model_unavailable', reason: `http_${answer.status}` });
    expect(server.requests).toHaveLength(requests);
  });

  test.concurrent('an empty answer after an action ends the turn with its receipt', async () => {
    const { server, ticket, ended } = await open(provider, [{ calls: [refund('A-1')] }, {}]);
    await harness.client.approvals.approve(await openRequest(harness.client, ticket), { approver: LEAD });
    expect(repliesOf(await ended())).toEqual([expect.stringMatching(/^Done: /)]);
    expect(server.requests).toHaveLength(2);
  });

  test.concurrent('an empty account is journalled by name, and not asked again', async () => {
    const { server, ticket, ended } = await open(provider, () => ({
      status: 400,
      message: 'Your credit balance is too low',
    }));
    expect(await ended()).toMatchObject({ reason: 'no_credit' });
    expect(server.requests).toHaveLength(1);
    expect(JSON.stringify(await harness.client.tickets.events(ticket))).not.toContain('too low');
  });

  test.concurrent('arguments that were cut off run nothing, cost budget, and leave no trace', async () => {
    const cutOff = { name: 'refund', arguments: '{"cents":6000,"orderId":"A-' };
    const { server, ended } = await open(provider, [
      { calls: [refund('A-1'), cutOff], finish: 'length' },
      done,
    ]);
    expect(await ended()).toMatchObject({
      actions: [],
      requests: [],
      tokens: 220,
      turns: [{ outcome: 'replied', spent: { steps: 2, retries: 1, calls: 0 } }],
    });
    expect(server.requests[1].entries).toEqual(server.requests[0].entries);
  });
});

test.concurrent('a signature survives a wait for approval and a restart of the worker', async () => {
  const on = await startHarness({ agents });
  try {
    const script = () => [{ reasoning: 'A refund is due.', calls: [refund('A-1')] }, done];
    const providers = ['compatible', 'anthropic', 'openai', 'google'];
    const opened = await Promise.all(providers.map((provider) => open(provider, script(), { on })));
    const requests = await Promise.all(opened.map(({ ticket }) => openRequest(on.client, ticket)));
    await on.restartWorker();
    await Promise.all(requests.map((request) => on.client.approvals.approve(request, { approver: LEAD })));

    for (const { server, ticket, ended } of opened) {
      const view = await ended();
      expect(server.refusals).toEqual([]);
      expect(server.requests[1].entries.find(({ signed }) => signed).signed.signature).toHaveLength(64);
      expect(desk.refundsOf(ticket)).toHaveLength(1);
      expect(JSON.stringify(view)).not.toContain('A refund is due.');
    }
  } finally {
    await on.stop();
  }
});

test.concurrent.each([
  ['text', { text: 'x'.repeat(4 * MB) }],
  ['arguments', { calls: [getOrder('x'.repeat(4 * MB))] }],
  ['reasoning', { reasoning: 'x'.repeat(4 * MB), calls: [getOrder()] }],
])('4 MB of %s from the model is refused once, by name', async (_, answer) => {
  const { server, ticket, ended } = await open('compatible', [answer, done]);
  expect(await ended()).toMatchObject({ outcome: 'invalid_proposal', reason: 'answer_too_large' });
  expect(server.requests).toHaveLength(1);
  expect(JSON.stringify(await harness.client.tickets.events(ticket))).not.toContain('xxxx');
});

test.concurrent('4 MB from a lookup is refused once, and the model is told to ask for less', async () => {
  const { server, ended } = await open('compatible', [
    { calls: [{ name: 'getLog', arguments: { orderId: `${4 * MB}` } }] },
    done,
  ]);
  expect(await ended()).toMatchObject({ evidence: [], turns: [{ outcome: 'replied', spent: { calls: 1 } }] });
  expect(resultsIn(server.requests[1])).toMatchObject([{ ok: false, code: 'result_too_large' }]);
});

test.concurrent(
  'an 800 KB conversation over 100 model calls finishes, each prompt extending the last',
  async () => {
    let previous = '';
    let steps = 0;
    let breaks = 0;
    const { server, ticket, ended } = await open(
      'compatible',
      ({ body }) => {
        const prompt = JSON.stringify([body.tools, ...body.messages]).slice(0, -1);
        if (!prompt.startsWith(previous)) breaks++;
        previous = prompt;
        return ++steps < 100 ? { calls: [{ name: 'getLog', arguments: { orderId: '8300' } }] } : done;
      },
      { agent: 'long' },
    );
    const view = await ended();
    expect(repliesOf(view)).toEqual([done.text]);
    expect({ steps, breaks, refusals: server.refusals }).toEqual({ steps: 100, breaks: 0, refusals: [] });
    expect(previous.length).toBeGreaterThan(800 * 1024);
    expect(await historyText(harness, ticket)).not.toContain('xxxx');
  },
);
