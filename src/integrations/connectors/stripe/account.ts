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

export function refundableMinor(charge: Stripe.Charge): number {
  return charge.status === 'succeeded' && !charge.disputed
    ? charge.amount_captured - charge.amount_refunded
    : 0;
}

export function methodOf({ payment_method_details: details }: Stripe.Charge): string {
  const card = details?.card;
  return card?.last4 ? `${card.brand ?? 'card'} ending ${card.last4}` : 'the original payment method';
}
