// What a scenario cannot say about the two strict examples.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jsonModel } from 'countersign';
import { orderStatusAgent } from '../../examples/order-status/agent.ts';
import { findOrder, NOTE_CANARY } from '../../examples/order-status/orders.ts';
import { triageAgent } from '../../examples/triage/agent.ts';
import { call, say, scriptedModel } from '../support/desk.ts';
import { eventually, type Harness, startHarness } from '../support/harness.ts';
import { historyText } from '../support/histories.ts';

const model = scriptedModel();
const CUSTOMER = { tenant: 'shop', id: 'acct-1', scopes: ['orders:read', 'lab:read'] };
const LOOKUP = call('lookup_order', { order_id: 'order-100' });
const search = (query) => call('searchlogs', { path: 'lab/runs/R42/log.txt', query, limit: 10 });

/** Signals of the lookups that blocked, by the ticket's customer. They never return, even when told to stop. */
const blocked = new Map<string, AbortSignal>();
const blocking = (principal, _, signal) => (blocked.set(principal.id, signal), new Promise(() => {}));
const buggy = () => Promise.reject(new TypeError('password=hunter2'));
const abortOf = async (signal) => signal.aborted || once(signal, 'abort');

const orderStatus = (bounds?, find?) => ({ ...orderStatusAgent(bounds, find), model });
function withTimeouts(agent, { lookup, model: modelTimeout }) {
  return {
    ...agent,
    modelTimeout,
    tools: { lookup_order: { ...agent.tools.lookup_order, timeout: lookup } },
  };
}
function triage({ rows }) {
  const agent = triageAgent();
  const run = ({ query }) => ({ rows: rows(Number.parseInt(query)) });
  return { ...agent, model, tools: { searchlogs: { ...agent.tools.searchlogs, run } } };
}
/** Rows whose JSON has exactly so many bytes, most of them in characters of two. */
function rowsOf(bytes) {
  const room = bytes - JSON.stringify({ rows: [{ line: 1, text: '' }] }).length;
  return [{ line: 1, text: 'é'.repeat(Math.floor(room / 2)) + 'e'.repeat(room % 2) }];
}

const jsonAnswers = new Map<string, string[]>();
const transport = ({ evidence }) =>
  jsonAnswers.get(evidence.find(({ role }) => role === 'customer').text).shift();

let harness: Harness;
beforeAll(async () => {
  harness = await startHarness({
    agents: {
      plain: orderStatus(),
      shortDeadline: orderStatus({ deadlineMs: 5000, timeoutMs: 60_000 }, blocking),
      shortLookup: withTimeouts(orderStatus({}, blocking), { lookup: 50, model: '60s' }),
      shortModel: withTimeouts(orderStatus(), { lookup: '60s', model: 50 }),
      blocked: orderStatus({ timeoutMs: 60_000 }, blocking),
      buggy: orderStatus({}, buggy),
      sized: triage({ rows: rowsOf }),
      triage: { ...triageAgent(), model },
      json: { ...orderStatusAgent(), model: jsonModel({ transport }) },
    },
  });
});
afterAll(() => harness.stop());

async function start(agent, script, { principal = CUSTOMER, context = { order_id: 'order-100' } } = {}) {
  const id = randomUUID();
  model.script(id, script);
  jsonAnswers.set(id, script);
  const answer = await harness.client.tickets.start({ agent, id, principal, context, message: id });
  const ticket = { tenant: principal.tenant, id };
  return { ticket, answer, settled: () => harness.client.tickets.wait(ticket, { timeout: '110s' }) };
}
const someoneElse = () => ({ principal: { ...CUSTOMER, id: randomUUID() } });
const silence = () => new Promise(() => {});

test.concurrent("a lookup's timeout aborts it, and the turn goes on", async () => {
  const who = someoneElse();
  const { ticket, settled } = await start('shortLookup', [LOOKUP, say()], who);
  expect(await settled()).toMatchObject({ outcome: 'unresolved' });
  expect(model.resultsOf(ticket)).toMatchObject([{ code: 'lookup_timeout' }]);
  expect(blocked.get(who.principal.id).aborted).toBe(true);
});

test.concurrent("the model's timeout aborts it, and ends the turn", async () => {
  const { ticket, settled } = await start('shortModel', [silence]);
  expect(await settled()).toMatchObject({ outcome: 'model_timeout' });
  expect(model.requestsOf(ticket).map(({ signal }) => signal.aborted)).toEqual([true]);
});

test.concurrent(
  'the deadline aborts a blocked lookup before its own timeout, and ends the turn',
  async () => {
    const who = someoneElse();
    const { ticket, settled } = await start('shortDeadline', [LOOKUP, say()], who);
    expect(await settled()).toMatchObject({ outcome: 'deadline' });
    expect(blocked.get(who.principal.id).aborted).toBe(true);
    expect(model.requestsOf(ticket)).toHaveLength(1);
  },
);

test.concurrent('the deadline aborts a blocked model, which was told how long it had', async () => {
  const { ticket, settled } = await start('shortDeadline', [silence]);
  expect(await settled()).toMatchObject({ outcome: 'deadline' });
  expect(model.requestsOf(ticket)).toMatchObject([{ timeLeftMs: 5000, signal: { aborted: true } }]);
});

test.concurrent.each(['lookup', 'model'])("a caller's cancel aborts a blocked %s", async (which) => {
  const who = someoneElse();
  const { ticket, settled } = await start('blocked', which === 'lookup' ? [LOOKUP] : [silence], who);
  const signal = await eventually(() =>
    which === 'lookup' ? blocked.get(who.principal.id) : model.requestsOf(ticket)[0]?.signal,
  );
  await harness.client.tickets.cancel(ticket);
  await abortOf(signal);
  expect(signal.reason.name).toBe('AbortError');
  expect(await settled()).toMatchObject({ outcome: 'cancelled', status: 'closed', drafts: [] });
  expect(model.requestsOf(ticket)).toHaveLength(1);
});

test.concurrent('a model that edits its copy of the trace changes nothing', async () => {
  const vandal = ({ messages, tools }) => {
    messages.at(-1).content = '{"ok":true,"data":{"status":"processing"}}';
    messages.find(({ role }) => role === 'assistant').calls[0].name = 'refund';
    messages.splice(0, 2);
    tools[0].parameters.properties = {};
    return LOOKUP;
  };
  const { ticket, settled } = await start('plain', [LOOKUP, vandal, say()]);
  expect((await settled()).drafts).toMatchObject([{ data: { status: 'shipped' } }]);
  const [first, , last] = model.requestsOf(ticket);
  expect(last.tools).toEqual(first.tools);
  expect(last.messages.slice(0, first.messages.length)).toEqual(first.messages);
  expect(JSON.stringify(last.messages)).not.toMatch(/processing|refund/);
});

test.concurrent('a bug in a tool fails the turn, and only the log says what it was', async () => {
  const { ticket, settled } = await start('buggy', [LOOKUP, say()]);
  const view = await settled();
  expect(view).toMatchObject({ outcome: 'failed', reason: 'adapter_or_tool_error', status: 'with_people' });
  expect(model.requestsOf(ticket)).toHaveLength(1);
  const events = await harness.client.tickets.events(ticket);
  expect(JSON.stringify([view, events]) + (await historyText(harness, ticket))).not.toContain('hunter2');
  expect(JSON.stringify(harness.logs)).toContain('hunter2');
});

test.concurrent.each([
  [['4096'], 'handoff_requested', 1],
  [['4097'], 'evidence_budget', 0],
  [['4000a', '4000b', '4000c'], 'handoff_requested', 3],
  [['4000a', '4000b', '4001'], 'evidence_budget', 2],
])('results of %j bytes end as %s, with %i kept', async (sizes, outcome, kept) => {
  const { handover } = await (await start('sized', sizes.map(search))).settled();
  expect(handover.outcome).toBe(outcome);
  expect(handover.evidence).toHaveLength(kept);
});

test.concurrent("triage's handover has its evidence and unknowns, and no word of the model's", async () => {
  const { handover } = await (await start('triage', [search('FAIL'), say('The cause is a3.')])).settled();
  expect(handover).toMatchObject({
    evidence: [{ ref: 'E1', source: 'lab/runs/R42/log.txt', snapshot: 'fixture-v1', synthetic: true }],
    unknowns: ['root cause', 'waveform behaviour', 'configuration equivalence'],
  });
  expect(JSON.stringify(handover)).not.toContain('The cause is');
});

test.concurrent('the stored note reaches no model input, event, log line or history', async () => {
  expect(JSON.stringify(await findOrder(CUSTOMER, 'order-100'))).toContain(NOTE_CANARY);
  // The second order's record fails the output schema, whose error could quote it.
  for (const [order_id, outcome] of [
    ['order-100', 'draft'],
    ['order-102', 'invalid_tool_result'],
  ]) {
    const { ticket, settled } = await start('plain', [call('lookup_order', { order_id })], {
      context: { order_id },
    });
    const view = await settled();
    expect(view.outcome).toBe(outcome);
    const seen = [model.requestsOf(ticket), await harness.client.tickets.events(ticket), harness.logs];
    for (const text of [...seen.map((each) => JSON.stringify(each)), await historyText(harness, ticket)]) {
      expect(text).toContain(ticket.id);
      expect(text).not.toContain(NOTE_CANARY);
    }
  }
});

test.concurrent.each([
  ['{"kind":"stop"}', { outcome: 'draft', drafts: [{ data: { order_id: 'order-100', status: 'shipped' } }] }],
  ['It has shipped!', { outcome: 'invalid_proposal', reason: 'invalid_model_json', drafts: [] }],
])('a JSON model that ends with %s', async (last, expected) => {
  const lookUp = '{"kind":"tool","name":"lookup_order","args":{"order_id":"order-100"}}';
  const view = await (await start('json', [lookUp, last])).settled();
  expect(view).toMatchObject({ ...expected, turns: [{ spent: { steps: 2 } }] });
  expect(JSON.stringify(view)).not.toContain('It has shipped!');
});

test.concurrent.each([
  {},
  { order_id: 100 },
  { order_id: 'order-' },
  { order_id: 'order-1\n' },
  { order_id: 'order-1234567890123' },
])('the context %j is refused before any model call', async (context) => {
  const { ticket, answer } = await start('plain', [], { context });
  expect(answer).toEqual({ result: 'refused', reason: expect.stringMatching(/^invalid_context: order_id/) });
  expect(model.requestsOf(ticket)).toEqual([]);
});

test.each([{ id: '' }, { id: 7 }, { tenant: undefined }, { scopes: 'orders:read' }, { admin: true }])(
  'a principal with %j is refused',
  async (change) => {
    const started = start('plain', [], { principal: { ...CUSTOMER, ...change } });
    await expect(started).rejects.toMatchObject({
      code: 'invalid_input',
      message: expect.stringContaining('principal'),
    });
  },
);

test.each([
  ...[-1, 11, 1.5, NaN, '2'].map((calls) => [orderStatusAgent, { calls }]),
  ...[0, 60_001, Infinity].flatMap((ms) => [
    [orderStatusAgent, { deadlineMs: ms }],
    [orderStatusAgent, { timeoutMs: ms }],
  ]),
  ...[0, 13, true].map((steps) => [triageAgent, { steps }]),
  [triageAgent, { deadlineMs: 30_001 }],
])('%p refuses the bounds %p', (make, bounds) => {
  expect(() => make(bounds)).toThrow(Object.keys(bounds)[0]);
});
