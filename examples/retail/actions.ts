import { action, ask, failed, idempotent, type ToolContext } from 'countersign';
import { z } from 'zod';
import { orderId } from './lookups.ts';
import { address, entry, order, user } from './records.ts';
import * as rules from './rules.ts';
import type { Shop } from './shop.ts';

const CONFIRM = ask({ role: 'customer', rule: 'customer_confirms' });

const scope = 'shop:write';
const recovery = idempotent({ keyLifetime: '24h' });
// A gift card's balance spans orders, so a customer's writes go one at a time.
const customerOf = ({ principal }: ToolContext) => `customer:${principal.id}`;

const ofOrder = z.object({ order_id: orderId });
const itemIds = z.array(z.string()).min(1).max(100);
const withPayment = ofOrder.extend({ payment_method_id: z.string() });
const withItems = withPayment.extend({ item_ids: itemIds });
const withNewItems = withItems.extend({
  new_item_ids: itemIds.describe('One for each of item_ids, in order'),
});

type OrderRequest = { order_id: string; new_item_ids?: string[] };

function orderFacts(shop: Shop, userId: string, request: OrderRequest): rules.OrderFacts | undefined {
  const found = shop.order(userId, request.order_id);
  const owner = shop.user(userId);
  if (!found || !owner) return undefined;

  const variants = [...new Set(found.items.map(({ product_id }) => product_id))].flatMap((product_id) =>
    (request.new_item_ids ?? []).flatMap((id) => {
      const variant = entry(shop.product(product_id)?.variants ?? {}, id);
      return variant ? [{ ...variant, product_id }] : [];
    }),
  );
  return { order: found, methods: owner.payment_methods, variants };
}

function orderAction<Request extends OrderRequest>(
  shop: Shop,
  description: string,
  input: z.ZodType<Request>,
  rule: (request: Request, facts: rules.OrderFacts) => rules.Plan,
) {
  return action({
    description,
    scope,
    input,
    output: order,
    facts: (request, { principal }) => orderFacts(shop, principal.id, request),
    policy(request, { facts }) {
      const plan = rule(request, facts);
      return plan.kind === 'deny' ? plan : CONFIRM;
    },
    summary(request, { facts }) {
      const plan = rule(request, facts);
      return plan.kind === 'deny' ? `${description} (${request.order_id})` : plan.summary;
    },
    // What goes back to the customer.
    money(request, { facts }) {
      const plan = rule(request, facts);
      return { amount: plan.kind === 'deny' ? 0 : plan.refundCents, currency: 'USD' };
    },
    resource: (_request, context) => customerOf(context),
    recovery,
    run(request, { facts, idempotencyKey }) {
      const plan = rule(request, facts);
      return plan.kind === 'deny'
        ? failed(plan.code)
        : shop.saveOrder(idempotencyKey, facts.order, plan.order);
    },
  });
}

export const retailActions = (shop: Shop) => ({
  cancel_pending_order: orderAction(
    shop,
    'Cancel a pending order and refund it',
    ofOrder.extend({ reason: z.string().describe('"no longer needed" or "ordered by mistake"') }),
    rules.cancel,
  ),
  modify_pending_order_address: orderAction(
    shop,
    'Change the address of a pending order',
    ofOrder.extend(address.shape),
    (request, facts) => rules.changeAddress(address.parse(request), facts),
  ),
  modify_pending_order_payment: orderAction(
    shop,
    'Change the payment method of a pending order',
    withPayment,
    rules.changePayment,
  ),
  modify_pending_order_items: orderAction(
    shop,
    'Change items of a pending order to other variants',
    withNewItems,
    rules.changeItems,
  ),
  exchange_delivered_order_items: orderAction(
    shop,
    'Exchange items of a delivered order for other variants',
    withNewItems,
    rules.exchangeItems,
  ),
  return_delivered_order_items: orderAction(
    shop,
    'Return items of a delivered order',
    withItems,
    rules.returnItems,
  ),

  modify_user_address: action({
    description: 'Change the customer’s default address. Orders keep theirs',
    scope,
    input: address.extend({ user_id: z.string() }),
    output: user,
    facts: ({ user_id }, { principal }) => (user_id === principal.id ? shop.user(user_id) : undefined),
    policy: () => CONFIRM,
    summary: (request) => `Change your default address to ${rules.describeAddress(request)}`,
    resource: (_request, context) => customerOf(context),
    recovery,
    run: (request, { facts, principal, idempotencyKey }) =>
      shop.saveUser(idempotencyKey, principal.id, { ...facts, address: address.parse(request) }),
  }),
});
