export type { Payment } from './payments.ts';
export type { ConnectRefund, RefundFacts, RefundInput } from './refund.ts';
export type { RefundOutput } from './outcome.ts';
export { stripeTools } from './tools.ts';
export type { StripeToolsOptions } from './tools.ts';
export { stripeWebhook } from './webhook.ts';
export type { StripeWebhookOptions } from './webhook.ts';
