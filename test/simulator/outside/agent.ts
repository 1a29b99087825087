import { z } from 'zod';
import {
  action,
  agent,
  allow,
  ask,
  type Channel,
  deny,
  type EffectContext,
  idempotent,
  type JsonObject,
  lookup,
  manual,
  reconcile,
} from '../../../dist/index.js';
import type { World } from '../world.ts';
import { modelOf, readerOf } from './model.ts';
import { KEY_LIFETIME_MS, LANDS_WITHIN_MS, type Order, SECRET, type Send } from './shop.ts';

/** The shop's rules, in cents refunded on one order in all, and in vouchers for one customer. */
export const RULES = { unsignedCents: 50_00, oneSignatureCents: 200_00, unsignedVouchers: 1 };

const order = z.object({ order: z.string() });
const refund = order.extend({ cents: z.int().positive() });
const receipt = z.object({ id: z.string() });
const record = z.object({ id: z.string(), totalCents: z.int(), refundedCents: z.int() });
type OnOrder = z.infer<typeof order>;
type Receipt = z.infer<typeof receipt>;
const keys = { keyLifetime: KEY_LIFETIME_MS };
const landsWithin = LANDS_WITHIN_MS;

/** A shop's agent with an action of each kind of recovery. It sets no budget, timeout or wait of its own. */
export function agentOf(world: World) {
  const { shop, checks } = world;
  const sending =
    (tool: Send['tool'], honoursKeys: boolean) =>
    (input: JsonObject, { principal, ticket, effectId, idempotencyKey }: EffectContext<unknown>) =>
      shop.send({
        tool,
        input,
        principal,
        effectId,
        ticket: { tenant: principal.tenant, id: ticket.id },
        key: honoursKeys ? idempotencyKey : undefined,
      });
  const finding =
    (tool: Send['tool']) =>
    (_: unknown, { effectId }: EffectContext<unknown>) =>
      shop.find({ tool, effectId });
  const onOrder = {
    scope: 'orders:write',
    output: receipt,
    facts: (input: OnOrder, { principal }: Pick<EffectContext<unknown>, 'principal'>) =>
      shop.read(input.order, principal),
    resource: (input: OnOrder) => `order ${input.order}`,
  };
  const channel = (recovery: Channel['recovery']): Channel => ({
    recovery,
    run: ({ text }, context) => sending('reply', recovery.kind === 'idempotent')({ text }, context) as never,
  });
  const channels = {
    none: undefined,
    idempotent: channel(idempotent(keys)),
    reconcile: channel(reconcile(finding('reply'), { landsWithin })),
    manual: channel(manual()),
  };

  return agent({
    version: '1',
    instructions: 'Help the customers of a shop with their orders.',
    model: modelOf(world),
    reader: readerOf(world),
    channel: channels[world.channel],
    tools: {
      get_order: lookup({
        description: 'Reads an order.',
        scope: 'orders:read',
        input: order,
        output: record,
        async run(input, { principal, ticket }) {
          checks.called({ tenant: principal.tenant, id: ticket.id }, 'lookup');
          const found = await shop.read(input.order, principal);
          return found && { ...found, notes: SECRET };
        },
      }),
      refund: action<z.infer<typeof refund>, Receipt, Order>({
        ...onOrder,
        description: 'Refunds an order, or a part of it.',
        input: refund,
        summary: (input) => `Refund $${(input.cents / 100).toFixed(2)} on ${input.order}`,
        money: ({ cents }) => ({ amount: cents, currency: 'USD' }),
        policy({ cents }, { facts }) {
          const total = facts.refundedCents + cents;
          if (total > facts.totalCents) return deny('more_than_paid');
          if (total > RULES.oneSignatureCents) return ask({ role: 'lead', signatures: 2 });
          return total > RULES.unsignedCents ? ask() : allow();
        },
        recovery: idempotent(keys),
        run: sending('refund', true),
      }),
      cancel_order: action<OnOrder, Receipt, Order>({
        ...onOrder,
        description: 'Cancels an order.',
        input: order,
        summary: (input) => `Cancel ${input.order}`,
        policy: (_, { facts }) => (facts.isCancelled ? deny('already_cancelled') : ask({ role: 'customer' })),
        recovery: reconcile(finding('cancel_order'), { landsWithin }),
        run: sending('cancel_order', false),
      }),
      send_voucher: action<OnOrder, Receipt, Order>({
        ...onOrder,
        description: 'Sends a voucher.',
        input: order,
        summary: (input) => `Send a voucher for ${input.order}`,
        resource: (input) => `voucher ${input.order}`,
        policy: () => allow(),
        limits: [{ name: 'vouchers', per: 'customer', window: '365d', max: RULES.unsignedVouchers }],
        recovery: manual(),
        run: sending('send_voucher', false),
      }),
      book_return: action<OnOrder, Receipt, Order>({
        ...onOrder,
        description: 'Books a return with the carrier.',
        input: order,
        summary: (input) => `Book a return of ${input.order}`,
        policy: () => allow(),
        recovery: reconcile(finding('book_return'), { landsWithin, idempotent: keys }),
        run: sending('book_return', true),
      }),
    },
  });
}
