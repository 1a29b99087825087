import type Stripe from 'stripe';
import type { Awaitable, CallContext } from '../../../agent/context.ts';
import { property } from '../../../common/errors.ts';
import type { Principal } from '../../../common/identity.ts';

export type CustomerOf = (principal: Principal, context: CallContext) => Awaitable<string | undefined>;

/** A Stripe account, as the tools reach it. */
export interface Account {
  stripe: Stripe;
  customer: CustomerOf;
  request: Stripe.RequestOptions;
}

export function requestOptions(timeoutMs: number): Stripe.RequestOptions {
  // The SDK takes no abort signal, and resends once on a closed connection. Both tries must fit.
  return { maxNetworkRetries: 0, timeout: Math.ceil(timeoutMs * 0.4) };
}

export function idOf(object: string | { id: string } | null): string | undefined {
  return typeof object === 'string' ? object : object?.id;
}

/** The charge, if it is this customer's. Another's charge and no charge look the same. */
export async function ownCharge(
  { stripe, request }: Account,
  customer: string,
  chargeId: string,
): Promise<Stripe.Charge | undefined> {
  try {
    const charge = await stripe.charges.retrieve(chargeId, {}, request);
    return idOf(charge.customer) === customer ? charge : undefined;
  } catch (error) {
    if (property(error, 'code') === 'resource_missing') return undefined;
    throw error;
  }
}

export async function refundableMinor(account: Account, charge: Stripe.Charge): Promise<number> {
  if (charge.status !== 'succeeded' || (charge.disputed && (await isHeldByDispute(account, charge))))
    return 0;
  return charge.amount_captured - charge.amount_refunded;
}

/** `disputed` stays true after a dispute is won. Only the dispute says whether a refund is possible. */
async function isHeldByDispute({ stripe, request }: Account, { id }: Stripe.Charge): Promise<boolean> {
  try {
    const { data } = await stripe.disputes.list({ charge: id, limit: 100 }, request);
    return data.length === 0 || data.some((dispute) => !dispute.is_charge_refundable);
  } catch (error) {
    // A restricted key that may not read disputes still lists payments and refunds the others.
    if (property(error, 'type') === 'StripePermissionError') return true;
    throw error;
  }
}

export function methodOf({ payment_method_details: details }: Stripe.Charge): string {
  const card = details?.card;
  return card?.last4 ? `${card.brand ?? 'card'} ending ${card.last4}` : 'the original payment method';
}
