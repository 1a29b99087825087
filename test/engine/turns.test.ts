import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { ModelError } from '../../src/index.ts';
import {
  call,
  HANDED_OVER,
  gate,
  type Line,
  refundDesk,
  repliesOf,
  say,
  SUPPORT,
  together,
} from '../support/desk.ts';
import { type Harness, startHarness } from '../support/harness.ts';

const desk = refundDesk();
const order = (orderId = 'A-1') => call('getOrder', { orderId });
const refund = (cents: number) => call('refund', { orderId: 'A-1', cents });
const outage = () => Object.assign(new Error('reset'), { code: 'ECONNRESET' });
const modelDown: Line = () => Promise.reject(new ModelError('unavailable'));

const runs = new Map<string, number>();
const meeting = { 'A-1': gate(), 'A-2': gate() };
const tools = {
  getOrder: desk.getOrder(),
  refund: desk.refund(),
  down: desk.getOrder({
    run(_input, { ticket }) {
      runs.set(ticket.id, (runs.get(ticket.id) ?? 0) + 1);
      throw outage();
    },
  }),
  // Each waits for the other, so they finish only if they run side by side.
  meet: desk.getOrder({
    timeout: '100s',
    async run({ orderId }) {
      meeting[orderId].open();
      await Promise.all([meeting['A-1'].opened, meeting['A-2'].opened]);
      return { status: orderId, refundableCents: 0 };
    },
  }),
  blind: desk.refund({ facts: () => Promise.reject(outage()) }),
  hidden: desk.getOrder({ scope: 'admin' }),
};

let harness: Harness;
beforeAll(async () => {
  const agent = (overrides) => desk.agent({ tools, ...overrides });
  harness = await startHarness({
    agents: {
      desk: agent({}),
      strict: agent({ strict: true }),
      twoCalls: agent({ budget: { calls: 2 } }),
      twoSteps: agent({ budget: { steps: 2 } }),
      twoRetries: agent({ budget: { retries: 2 } }),
      oneTurn: agent({ budget: { turns: 1 } }),
      fewTokens: agent({ budget: { tokens: 100 } }),
      shadow: agent({ shadow: true }),
    },
  });
});
afterAll(() => harness.stop());

async function run(agent: string, script: Line[]) {
  const ref = await desk.open(harness.client, agent, script);
  const ticket = await harness.client.tickets.wait(ref);
  const codes = desk.model.resultsOf(ref).map((result) => result.code ?? 'ok');
  return { ref, ticket, codes, spent: ticket.turns[0]?.spent };
}

describe('the gateway', () => {
  test.concurrent('tells the model of each refusal, and offers only what the scopes permit', async () => {
    const calls = together(
      call('shell'),
      call('hidden', { orderId: 'A-1' }),
      call('getOrder'),
      order('B-9'),
      refund(900_00),
    );
    const { ref, ticket, codes, spent } = await run('desk', [calls]);

    expect(codes).toEqual([
      'unknown_tool',
      'missing_scope',
      'invalid_fields',
      'not_found',
      'over_refundable',
    ]);
    expect(spent?.calls).toBe(5);
    expect(ticket).toMatchObject({ outcome: 'replied', effects: [] });
    const offered = desk.model.requestsOf(ref)[0]?.tools.map(({ name }) => name);
    expect(offered).toEqual([
      'getOrder',
      'refund',
      'down',
      'meet',
      'blind',
      'handoff',
      'withdraw',
      'resolve',
    ]);
  });

  test.concurrent(
    'ends a strict turn on the first refusal, and still gives each call one result',
    async () => {
      const { ref, ticket } = await run('strict', [together(order(), call('shell'), refund(1_00))]);
      expect(ticket).toMatchObject({
        status: 'with_people',
        outcome: 'tool_denied',
        reason: 'unknown_tool',
        effects: [],
      });
      expect(ticket.handover).toMatchObject({ goal: 'Hello', evidence: [{ ref: 'E1', source: 'getOrder' }] });

      await harness.client.tickets.handBack(ref, { approver: SUPPORT });
      await harness.client.tickets.wait(ref);
      expect(desk.model.resultsOf(ref).map(({ code }) => code)).toEqual([
        undefined,
        'unknown_tool',
        'not_run',
      ]);
    },
  );

  test.concurrent('runs the lookups of one step side by side, and reports them in order', async () => {
    const { ref } = await run('desk', [
      together(call('meet', { orderId: 'A-2' }), call('meet', { orderId: 'A-1' })),
    ]);
    expect(desk.model.resultsOf(ref).map(({ data }) => data.status)).toEqual(['A-2', 'A-1']);
  });

  test.concurrent('runs actions in order, each on the facts that the last one left', async () => {
    const { ref, codes } = await run('desk', [
      together(refund(50_00), refund(40_00), refund(30_00), order()),
    ]);
    expect(codes).toEqual(['ok', 'ok', 'over_refundable', 'ok']);
    expect(desk.model.resultsOf(ref)[3].data.refundableCents).toBe(10_00);
  });

  test.concurrent('takes a handoff even with no call left', async () => {
    const { ticket } = await run('twoCalls', [
      together(order(), order(), call('handoff', { reason: 'Angry' })),
    ]);
    expect(ticket.handover).toMatchObject({ outcome: 'handoff_requested', modelNote: 'Angry' });
  });
});

describe('the budget', () => {
  test.concurrent('counts refused calls, and the receipts go out when it is spent', async () => {
    const { ticket } = await run('twoCalls', [refund(5_00), call('shell'), order()]);
    expect(ticket).toMatchObject({ outcome: 'call_limit', evidence: [] });
    expect(repliesOf(ticket)).toEqual(['Done: Refund $5.00 on A-1', HANDED_OVER]);
  });

  test.concurrent('counts a useless answer as a step, and an outage only as a retry', async () => {
    const useless = () => Promise.reject(new ModelError('malformed'));
    const { ref, ticket, spent } = await run('twoSteps', [modelDown, useless, order()]);
    expect(ticket.outcome).toBe('step_budget');
    expect(spent).toMatchObject({ steps: 3, retries: 2 });
    expect(ticket).toMatchObject({ turns: [{ excused: { steps: 1, calls: 0 } }], spent: { turns: 1 } });
    expect(desk.model.requestsOf(ref)).toHaveLength(3);
  });

  test.concurrent('has one pool of retries for the model and the tools', async () => {
    const { ref, ticket, codes, spent } = await run('twoRetries', [
      modelDown,
      call('down', { orderId: 'A-1' }),
      modelDown,
    ]);
    expect(runs.get(ref.id)).toBe(2);
    expect(codes).toEqual(['lookup_unavailable']);
    expect(spent).toMatchObject({ steps: 3, calls: 2, retries: 2 });
    expect(ticket.outcome).toBe('model_unavailable');
  });

  test.concurrent("pays for retries of an action's facts, and sends nothing without them", async () => {
    const { ticket, codes, spent } = await run('twoRetries', [call('blind', { orderId: 'A-1', cents: 1 })]);
    expect(codes).toEqual(['lookup_unavailable']);
    expect(spent).toMatchObject({ calls: 3, retries: 2 });
    expect(ticket.effects).toEqual([]);
  });

  test.concurrent('ends the ticket at its tokens', async () => {
    const { ticket } = await run('fewTokens', [{ ...order(), usage: { inputTokens: 90, outputTokens: 10 } }]);
    expect(ticket).toMatchObject({ outcome: 'token_budget', tokens: 100 });
  });

  test.concurrent('ends the ticket at its turns, until a person hands it back', async () => {
    const { tickets } = harness.client;
    const { ref } = await run('oneTurn', [say('First.'), say('Second.')]);
    await tickets.send({ ...ref, message: { id: 'm-2', text: 'More' } });
    expect(await tickets.wait(ref)).toMatchObject({ outcome: 'turn_limit', status: 'with_people' });

    await tickets.handBack(ref, { approver: SUPPORT });
    expect(repliesOf(await tickets.wait(ref))).toEqual(['First.', HANDED_OVER, 'Second.']);
  });
});

test.concurrent('an agent in shadow mode judges as usual, and commits and sends nothing', async () => {
  const { ref, ticket, codes } = await run('shadow', [together(refund(5_00), refund(60_00), refund(900_00))]);
  expect(codes).toEqual(['shadowed', 'shadowed', 'over_refundable']);
  expect(ticket).toMatchObject({ effects: [], requests: [], conversation: [{}, { delivery: 'shadow' }] });
  expect(desk.refundsOf(ref)).toEqual([]);
});

test.concurrent('an empty answer goes to a person', async () => {
  expect((await run('desk', [say(' \n')])).ticket).toMatchObject({
    outcome: 'unresolved',
    reason: 'empty_reply',
  });
});
