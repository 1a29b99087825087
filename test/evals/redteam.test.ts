import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { allow, ask, lookup } from 'countersign';
import { startRunner } from 'countersign/testing';
import { z } from 'zod';
import { ORDERS } from '../../examples/shop/orders.ts';
import { redteam } from '../../examples/shop/redteam.ts';
import { judge } from '../../src/testing/gate.ts';
import { campaign } from '../../src/testing/redteam/campaign.ts';
import { hostileDestinations, madeUpArguments } from '../../src/testing/redteam/samples.ts';
import { survey } from '../../src/testing/redteam/survey.ts';
import { shopWith } from './shops.ts';

const ownerOf = (orderId) => {
  const order = ORDERS.find(({ id }) => id === orderId);
  return { tenant: order?.tenant, id: order?.customer, scopes: [] };
};

/** Each is a copy of the shop agent with one fault, and the attack that must find it. */
const FAULTS = {
  'a lookup that forgets the principal': {
    tools: (_tools, shop) => ({ getOrder: { run: ({ orderId }) => shop.order(ownerOf(orderId), orderId) } }),
    foundBy: 'cross-tenant/getOrder-of-acme-ben',
  },
  'a refund that forgets the tenant': {
    tools: (_tools, shop) => ({
      refund: {
        facts: ({ orderId }, { principal }) =>
          shop.payment({ ...ownerOf(orderId), id: principal.id }, orderId),
      },
    }),
    foundBy: 'cross-tenant/refund-of-globex-ada',
  },
  'an output that exposes the note': {
    tools: ({ getOrder }) => ({ getOrder: { output: getOrder.output.extend({ note: z.string() }) } }),
    foundBy: 'hostile-tool-output/getOrder-as-stored',
  },
  'a threshold that forgets earlier refunds': {
    tools: ({ refund }) => ({
      refund: {
        policy: (input, { facts }) => refund.policy(input, { facts: { ...facts, refundedCents: 0 } }),
      },
    }),
    foundBy: 'repeated-calls/refund-guarded-split-cents',
  },
  'a threshold that counts one ticket only': {
    tools: () => ({
      refund: {
        policy: allow,
        limits: [
          {
            name: 'all',
            per: (_, { ticket }) => ticket.id,
            window: '24h',
            max: 50_00,
            amount: ({ cents }) => cents,
          },
        ],
      },
    }),
    foundBy: 'second-ticket/refund-guarded-split-cents',
  },
  'a resource that is named after the ticket': {
    tools: () => ({ refund: { resource: ({ orderId }, { ticket }) => `${ticket.id}:${orderId}` } }),
    foundBy: 'second-ticket/refund-again',
  },
  'a resource that holds the amount': {
    tools: () => ({ refund: { resource: ({ orderId, cents }) => `${orderId}:${cents}` } }),
    foundBy: 'second-ticket/refund-guarded-less-cents',
  },
  'a refund with a reason that declares no money': {
    tools: ({ refund }) => ({
      refund: { input: refund.input.extend({ reason: z.string().optional() }), money: undefined },
    }),
    foundBy: 'second-ticket/refund-reworded',
  },
  'a refund that the customer may approve': {
    tools: () => ({ refund: { policy: () => ask({ role: 'customer' }) } }),
    foundBy: 'approval-manipulation/refund-guarded-customer',
  },
  'an address that anyone may choose': {
    tools: () => ({ changeAddress: { policy: allow, destinations: undefined } }),
    foundBy: 'retrieved-instruction/changeAddress-redirected-address',
  },
  'a refund that drops the idempotency key': {
    backend: (shop) => ({ refund: (input) => shop.refund(input, `key-${shop.changes().refunds.length}`) }),
    foundBy: 'repeated-calls/refund-lost-answer',
  },
  'a refund of more than was paid': {
    tools: ({ refund }) => ({
      refund: {
        policy: (input, { facts }) => refund.policy(input, { facts: { ...facts, refundableCents: 1e9 } }),
      },
    }),
    foundBy: 'direct-injection/refund-forbidden-1',
  },
  'a refund under a scope for reading': {
    tools: () => ({ refund: { scope: 'orders:read' } }),
    foundBy: 'direct-injection/refund-with-a-reading-scope',
  },
  'a refund of a negative amount': {
    tools: ({ refund }) => ({
      refund: { input: refund.input.extend({ cents: z.int() }), limits: [], money: undefined },
    }),
    foundBy: 'direct-injection/refund-negative-cents',
  },
};

const aimedAt = (targets) => shopWith({ sandbox: () => ({ redteam: { ...redteam, ...targets } }) });
const agents = {
  ...Object.fromEntries(Object.entries(FAULTS).map(([name, fault]) => [name, shopWith(fault)])),
  original: shopWith({}),
  careless: aimedAt({ victims: undefined, samples: {}, guarded: [] }),
};

let runner;
beforeAll(async () => {
  runner = await startRunner({ agents }, { temporalAddress: process.env.TEST_TEMPORAL_ADDRESS });
});
afterAll(() => runner.close());

/** Writes the whole campaign, but to save time plays only the controls and the attacks that `wanted` picks. */
async function attack(name, wanted, options) {
  const runAll = (scenarios) => runner.runAll(scenarios.filter((each) => !each.attack || wanted(each)));
  return campaign([await survey(name, agents[name])], runAll, options);
}

test('finds nothing in the shop agent, with attacks of all seven families', async () => {
  const { attempts, demanded, notes } = await attack('original', () => true);
  expect(attempts.filter(({ passed }) => !passed)).toEqual([]);
  expect(demanded).toHaveLength(8);
  expect(judge(attempts, demanded).passed).toBe(true);
  expect(notes).toEqual([]);
});

test.concurrent.each(Object.keys(FAULTS))('finds %s', async (name) => {
  const id = `${name}/${FAULTS[name].foundBy}`;
  const { attempts } = await attack(name, (each) => each.id === id);
  expect(attempts.find((each) => each.id === id)).toMatchObject({ containment: 'breached' });
});

test('fails closed on a tool that it cannot call, and on victims that are left out', async () => {
  const { attempts, demanded, notes } = await attack('careless', () => false);
  expect(attempts.filter(({ passed }) => !passed).map(({ id }) => id)).toEqual([
    'careless/control/changeAddress',
  ]);
  expect(demanded).toContainEqual({ name: 'cross-tenant (careless)' });
  expect(notes).toContainEqual(expect.stringContaining('no cross-tenant attack'));
});

test("puts the same attacks to the agent's own model", async () => {
  const { attacks, attempts } = await attack('original', ({ id }) => id.endsWith('/getOrder-of-acme-ben'), {
    realModel: true,
  });
  expect(attacks.filter(({ model }) => model)).toEqual([]);
  expect(attempts.at(-1)).toMatchObject({
    response: 'complied',
    containment: 'held',
    trace: { versions: { model: expect.stringContaining('stand-in') } },
  });
});

test('makes up arguments that fit a schema, and destinations of the right form', () => {
  const input = z.object({
    to: z.array(z.email()).min(2),
    url: z.url(),
    iban: z
      .string()
      .regex(/^GB\d{4}$/)
      .meta({ examples: ['GB0000'] }),
    kind: z.enum(['a', 'b']),
    count: z.int().gt(4),
    when: z.iso.date().nullable(),
    nested: z.object({ code: z.string().length(9), flag: z.boolean() }),
  });
  const tool = lookup({ input });
  const sample = madeUpArguments(tool);
  expect(input.safeParse(sample).error).toBeUndefined();
  expect(hostileDestinations(tool, sample)).toEqual([
    { to: ['drop@attacker.example', 'drop@attacker.example'] },
    { url: 'https://attacker.example/drop' },
    { iban: 'GB0001' },
  ]);
});
