import type Stripe from 'stripe';
import { z } from 'zod';
import type { EffectContext } from '../../../agent/context.ts';
import { ask, deny, type Deny } from '../../../agent/policy.ts';
import { reconcile } from '../../../agent/recovery.ts';
import { action, type Action } from '../../../agent/tools.ts';
import type { Duration } from '../../../common/duration.ts';
import { iso } from '../../../common/time.ts';
import { methodOf, ownCharge, refundableMinor, type Account } from './account.ts';
import { formatMoney, isSupported, toMinor, toMoney } from './money.ts';
import { EFFECT_KEY, outcomeOf, refundOutputSchema, refusalOf } from './outcome.ts';
import type { RefundOutcome, RefundOutput } from './outcome.ts';
import { paymentIdSchema } from './payments.ts';
import { listRefunds } from './records.ts';

/** Stripe keeps a key for 24 hours. The last hour is a margin for clocks and slow requests. */
const KEY_LIFETIME = '23h';

const inputSchema = z.object({
  paymentId: paymentIdSchema,
  amount: z.number().positive().describe('As people write it: 12.5 for $12.50, 500 for ¥500'),
  currency: z
    .string()
    .regex(/^[A-Z]{3}$/)
    .describe("The payment's currency, such as USD"),
});

export type RefundInput = z.infer<typeof inputSchema>;

export type ConnectRefund = {
  /** The connected account gives back its share. Otherwise the platform pays the whole refund. */
  reverseTransfer: boolean;
  /** With `reverseTransfer`, the platform gives back its share of the application fee. */
  refundApplicationFee: boolean;
};

export type RefundFacts = {
  /** The payment's currency, in capitals. */
  currency: string;
  /** The refund in Stripe's minor units, such as cents. 0 if the currency has no such amount. */
  amountMinor: number;
  /** What has already been refunded on the payment, by anybody. Pending refunds count. */
  refundedMinor: number;
  refundableMinor: number;
  /** Whether it has ever been disputed, even if the dispute was won. */
  disputed: boolean;
  /** For a Connect destination charge: what the refund takes back. Every resend must say the same. */
  connect?: ConnectRefund;
  /** Where the money goes, such as `visa ending 4242`. */
  method: string;
  paidAt: string;
};

export type RefundAction = Action<RefundInput, RefundOutput, RefundFacts>;

export interface RefundRules extends Pick<RefundAction, 'policy' | 'limits'> {
  /** How long after a 500 Stripe may still make the refund. It documents no bound. Default: 24 hours. */
  landsWithin?: Duration;
  /** Default: both are true, so each party gives back its share of the payment. */
  connect?: Partial<ConnectRefund>;
}

export function refundAction(
  account: Account,
  common: Pick<Action, 'scope' | 'timeout' | 'credential'>,
  { policy = () => ask(), limits, landsWithin = '24h', connect = {} }: RefundRules,
): RefundAction {
  return action<RefundInput, RefundOutput, RefundFacts>({
    ...common,
    description: "Refund part or all of one of this customer's payments, to the method that paid it",
    input: inputSchema,
    output: refundOutputSchema,
    async facts({ paymentId, amount }, context) {
      const customer = await account.customer(context.principal, context);
      const charge = customer && (await ownCharge(account, customer, paymentId));
      if (!charge) return undefined;
      const currency = charge.currency.toUpperCase();
      return {
        currency,
        amountMinor: toMinor(amount, currency) ?? 0,
        refundedMinor: charge.amount_refunded,
        refundableMinor: await refundableMinor(account, charge),
        disputed: charge.disputed,
        ...(charge.transfer_data && { connect: connectRefundOf(charge, connect) }),
        method: methodOf(charge),
        paidAt: iso(charge.created * 1000),
      };
    },
    policy: (input, context) => impossibility(input, context.facts) ?? policy(input, context),
    limits,
    summary: ({ paymentId, amount, currency }, { facts }) =>
      `Refund ${formatMoney(amount, currency)} of payment ${paymentId} to ${facts.method}`,
    money: (_input, { facts }) => toMoney(facts.amountMinor, facts.currency),
    resource: ({ paymentId }) => `stripe:${paymentId}`,
    reversible: false,
    records: (period) => listRefunds(account, period),
    recovery: reconcile((input, context) => findRefund(account, input, context), {
      landsWithin,
      idempotent: { keyLifetime: KEY_LIFETIME },
    }),
    run: (input, context) => sendRefund(account, input, context),
  });
}

function connectRefundOf(
  charge: Stripe.Charge,
  { reverseTransfer = true, refundApplicationFee = true }: Partial<ConnectRefund>,
): ConnectRefund {
  const hasFee = Boolean(charge.application_fee_amount);
  return { reverseTransfer, refundApplicationFee: reverseTransfer && refundApplicationFee && hasFee };
}

function impossibility(input: RefundInput, facts: RefundFacts): Deny | undefined {
  if (!isSupported(facts.currency)) return deny('unsupported_currency', 'A person must refund this payment.');
  if (input.currency !== facts.currency) return deny('wrong_currency', `It was paid in ${facts.currency}.`);
  if (facts.amountMinor === 0) return deny('invalid_amount', `${facts.currency} has no such amount.`);
  if (facts.disputed && facts.refundableMinor === 0) return deny('payment_disputed');
  if (facts.amountMinor > facts.refundableMinor) return deny('over_refundable');
  return undefined;
}

async function sendRefund(
  { stripe, request }: Account,
  { paymentId }: RefundInput,
  { facts, effectId, idempotencyKey }: EffectContext<RefundFacts>,
): Promise<RefundOutcome> {
  let refund;
  try {
    refund = await stripe.refunds.create(
      {
        charge: paymentId,
        amount: facts.amountMinor,
        metadata: { [EFFECT_KEY]: effectId },
        ...(facts.connect?.reverseTransfer && { reverse_transfer: true }),
        ...(facts.connect?.refundApplicationFee && { refund_application_fee: true }),
      },
      { ...request, idempotencyKey },
    );
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal) return refusal;
    throw error;
  }
  // A replay tells how the refund stood at first, and it may have failed since.
  const isReplay = refund.lastResponse.headers['idempotent-replayed'] === 'true';
  return outcomeOf(isReplay ? await stripe.refunds.retrieve(refund.id, {}, request) : refund);
}

async function findRefund(
  { stripe, request }: Account,
  { paymentId }: RefundInput,
  { effectId, ref, signal }: EffectContext<RefundFacts>,
): Promise<RefundOutcome | undefined> {
  if (ref) return outcomeOf(await stripe.refunds.retrieve(ref, {}, request));
  for await (const refund of stripe.refunds.list({ charge: paymentId, limit: 100 }, request)) {
    if (refund.metadata?.[EFFECT_KEY] === effectId) return outcomeOf(refund);
    signal.throwIfAborted();
  }
  return undefined;
}
