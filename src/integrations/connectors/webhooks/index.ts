export type { WebhookPayload } from './payload.ts';
export { startWebhooks } from './start.ts';
export type { WebhooksOptions } from './start.ts';
