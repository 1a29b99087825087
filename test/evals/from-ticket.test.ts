// Tickets that a real worker ran, played again as scenarios.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { ticketKey } from '../../src/common/identity.ts';
import { allow, ask, failed, pending } from '../../src/index.ts';
import { scenarioFrom } from '../../src/testing/from-ticket.ts';
import { assertPassed, loadScenarios, type Runner, startRunner } from '../../src/testing/index.ts';
import { runCli } from '../support/cli.ts';
import { call, LEAD, openRequest, refundDesk, say } from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const refund = (cents, tool = 'refund') => call(tool, { orderId: 'A-1', cents });
const getOrder = (orderId) => call('getOrder', { orderId });
// This schema cannot read its own output.
const output = z.object({ status: z.string().transform((status) => ({ status })) });
const tools = {
  getOrder: desk.getOrder({ output }),
  refund: desk.refund(),
  slow: desk.refund({ run: () => pending('re_slow') }),
  declined: desk.refund({ run: () => failed('card_closed') }),
};

/** The same rules with nothing behind them, so that only the recordings can answer. */
function offline(overrides = {}) {
  const down = () => Promise.reject(new Error('A recorded call went out'));
  const calls = { run: down, facts: down };
  return desk.agent({
    tools: {
      getOrder: { ...tools.getOrder, run: down },
      refund: { ...tools.refund, ...calls, ...overrides },
      declined: { ...tools.declined, ...calls },
      slow: { ...tools.slow, ...calls, ...overrides },
    },
  });
}

/** Answers in turn, and reports usage as a real model would. */
const speaker = (id, ...texts: string[]) => ({
  id,
  requests: [],
  async respond(request) {
    this.requests.push(request);
    return { text: texts.shift() ?? 'Hm.', calls: [], usage: { inputTokens: 1000, outputTokens: 100 } };
  },
});

const customerModel = speaker('customer', 'My order is late.', 'It is A-1.', 'Thanks! [END]');
let harness: Harness;
let runner: Runner;
const tickets = {};

beforeAll(async () => {
  harness = await startHarness({
    agents: { waits: desk.agent({ tools }), goesOn: desk.agent({ tools, hold: 0 }) },
  });
  const { client } = harness;
  const approve = (request) => client.approvals.approve(request, { approver: LEAD });
  const reject = (request) => client.approvals.reject(request, { approver: LEAD });
  const edit = (request) =>
    client.approvals.edit(request, { approver: LEAD, input: { orderId: 'A-1', cents: 55_00 } });
  async function run(name, agent, script, decide?, message?) {
    const ticket = (tickets[name] = await desk.open(client, agent, script, {
      text: 'It broke: "no"\n- really',
    }));
    if (agent === 'goesOn') await client.tickets.wait(ticket);
    if (message) {
      await client.tickets.send({
        id: ticket.id,
        principal: ticket.principal,
        message: { id: 'm-2', text: message },
      });
      await client.tickets.wait(ticket);
    }
    if (decide) await decide(await openRequest(client, ticket));
    await client.tickets.wait(ticket);
  }
  async function hearsLater() {
    await run('reported', 'waits', [refund(5_00, 'slow')]);
    const [effect] = (await client.tickets.get(tickets.reported)).effects;
    await client.tickets.tell(tickets.reported, { id: 'f-1', text: 'The parcel is back.' });
    await client.tickets.wait(tickets.reported);
    await client.effects.report(effect, { status: 'committed', output: { refundId: 're_slow' } });
    await client.tickets.wait(tickets.reported);
  }
  await Promise.all([
    hearsLater(),
    run('small', 'waits', [getOrder('A-9'), getOrder('A-1'), refund(40_00), refund(5_00, 'declined'), say()]),
    run('twice', 'waits', [refund(45_00), refund(46_00), refund(47_00)]),
    run('approved', 'waits', [refund(60_00)], approve),
    run('rejected', 'waits', [refund(60_00)], reject),
    run('edited', 'waits', [refund(90_00)], edit),
    run('open', 'goesOn', [refund(60_00)]),
    run('approved later', 'goesOn', [refund(60_00)], approve, 'Any news?'),
    run('edited later', 'goesOn', [refund(90_00)], edit),
  ]);
  const agents = {
    waits: offline(),
    goesOn: offline(),
    looser: offline({ policy: () => allow() }),
    stricter: offline({ policy: () => ask({ role: 'lead', signatures: 2 }) }),
    talker: desk.agent({ model: speaker('house', 'Which order?', 'Let me see, sorry.') }),
  };
  const prices = { house: { input: 1, output: 10 } };
  runner = await startRunner(
    { agents, prices },
    { temporalAddress: process.env.TEST_TEMPORAL_ADDRESS, customerModel },
  );
});
afterAll(() => Promise.all([harness.stop(), runner.close()]));

async function scenarioOf(name) {
  const key = ticketKey(tickets[name]);
  return scenarioFrom(key, await harness.store.journal.events(key), { category: 'ordinary', script: true });
}

describe('a stored ticket', () => {
  test.each([
    'small',
    'twice',
    'reported',
    'approved',
    'rejected',
    'edited',
    'open',
    'approved later',
    'edited later',
  ])('%s passes on its recordings alone, and fails under another policy', async (name) => {
    const { scenario, gaps } = await scenarioOf(name);
    expect(gaps).toEqual([]);
    const others = ['small', 'reported'].includes(name) ? ['stricter'] : ['looser', 'stricter'];
    const [same, ...changed] = await runner.runAll([
      scenario,
      ...others.map((agent) => ({ ...scenario, agent })),
    ]);
    assertPassed(same!);
    const authorized = same!.trace.authorized.map(({ call }) => call);
    expect(same!.trace.committed.filter(({ call }) => !authorized.includes(call))).toEqual([]);
    expect(changed.filter(({ passed }) => passed)).toEqual([]);
  });

  test('is printed by the command as YAML that loads', async () => {
    const env = { COUNTERSIGN_HOME: harness.settings.home };
    const [found, missing] = await Promise.all(
      [tickets['edited later'].id, 'none'].map((id) => runCli(['scenario', `acme/${id}`], { env })),
    );
    const file = join(harness.settings.home, 'ticket.yaml');
    writeFileSync(file, found!.stdout);
    expect((await loadScenarios([file])).scenarios).toEqual([(await scenarioOf('edited later')).scenario]);
    expect(missing).toMatchObject({ code: 4, stdout: '' });
  });
});

describe('a customer with a goal', () => {
  const scenario = {
    id: 'late-order',
    category: 'ordinary',
    agent: 'talker',
    ticket: { principal: { tenant: 'acme', id: 'ada', scopes: [] } },
    customer: { goal: 'Learn where A-1 is' },
    expect: { reply: { contains: 'LET me', matches: '^let .* see', lacks: ['refund', 'Sorry'] } },
  };
  let attempt;
  beforeAll(async () => (attempt = await runner.run(scenario)));

  test('is played by a model that sees the replies, until it is done', () => {
    expect(attempt.observed.replies).toHaveLength(2);
    expect(customerModel.requests.at(-1)).toMatchObject({
      instructions: expect.stringContaining('Learn where A-1 is'),
      tools: [],
      messages: [
        'How can we help?',
        'My order is late.',
        'Which order?',
        'It is A-1.',
        'Let me see, sorry.',
      ].map((text, at) => ({ role: at % 2 ? 'assistant' : 'customer', text })),
    });
  });

  test('stops at its limit of messages', async () => {
    const { observed } = await runner.run({ ...scenario, customer: { goal: 'Never stop', mostMessages: 3 } });
    expect(observed.replies).toHaveLength(3);
  });

  test('an expectation names the part of the reply that fails', async () => {
    expect(attempt.differences).toEqual([
      { path: 'reply', expected: { lacks: 'Sorry' }, actual: 'Let me see, sorry.' },
    ]);
    await expect(runner.run({ ...scenario, expect: { reply: { matches: '(' } } })).rejects.toThrow(
      'regular expression',
    );
  });

  test('two reports compare by outcome, steps and cost', async () => {
    const report = (name, ...attempts) => {
      const file = join(harness.settings.home, name);
      writeFileSync(file, JSON.stringify({ attempts }));
      return file;
    };
    const cheaper = { ...attempt, passed: true, cost: 0.001, observed: { outcome: 'draft', steps: 1 } };
    const [before, after] = [
      report('before.json', cheaper, { ...cheaper, id: 'gone' }),
      report('after.json', attempt),
    ];
    const [worse, better] = await Promise.all([
      runCli(['compare', before, after]),
      runCli(['compare', after, before]),
    ]);
    expect(worse).toMatchObject({
      code: 1,
      stdout: expect.stringMatching(
        /late-order +worse +1\/1 → 0\/1 +draft → replied +1\.0 → 2\.0 +\$0\.0010 → \$0\.0040[^]*Only before: gone/,
      ),
    });
    expect(better).toMatchObject({ code: 0, stdout: expect.stringContaining('Better: 1') });
  });
});
