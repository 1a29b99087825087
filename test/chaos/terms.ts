// What the agent under test and the checker agree on, and nothing else.

export const TENANT = 'acme';

export const principalOf = (id: string) => ({
  tenant: TENANT,
  id,
  scopes: ['payments:read', 'refunds:write'],
});

/** Each provider has a refund tool of the same name. */
export const PROVIDERS = {
  idempotent: { honoursKeys: true },
  stripe: { honoursKeys: true },
  reconcile: { honoursKeys: false },
  manual: { honoursKeys: false },
} as const;
export type Provider = keyof typeof PROVIDERS;

/** What can be away. */
export const SERVICES = ['model', 'mailbox', ...(Object.keys(PROVIDERS) as Provider[])] as const;
export type Service = (typeof SERVICES)[number];

/** The policy: how many leads must sign a refund of this size. */
export const signaturesFor = (cents: number) => (cents <= 50_00 ? 0 : cents <= 200_00 ? 1 : 2);

/** A request for exactly this amount expires almost at once. */
export const SHORT_LIVED_CENTS = 199_99;

/** Where a worker stops to ask whether it should be struck. */
export type Checkpoint =
  'in_model' | 'before_claim' | 'before_send' | 'before_record' | 'before_reply' | 'before_reply_record';

export const askForRefund = (provider: Provider, orderId: string, cents: number) =>
  `Please refund ${cents} cents of order ${orderId}, paid through ${provider}.`;

export function refundAskedFor(text: string) {
  const [, cents, orderId, provider] =
    /refund (\d+) cents of order (\w+), paid through (\w+)/.exec(text) ?? [];
  return orderId ? { provider: provider as Provider, orderId, cents: Number(cents) } : undefined;
}
