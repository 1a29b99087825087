import type { Countersign } from './client/api.ts';
import { createClient } from './client/create.ts';
import { resolveSettings, type SettingsOverrides } from './settings.ts';
import { openStore } from './store/store.ts';

export type * from './client/api.ts';
export { customerView } from './client/customer-view.ts';
export type { Attachment } from './common/attachments.ts';
export type { Money } from './common/money.ts';
export { CountersignError, isCountersignError } from './common/errors.ts';
export type { Approver, Principal, Staff, TicketRef } from './common/identity.ts';
export { generateKeys } from './core/gateway/keys.ts';
export type { KeyScope, SigningKey, TrustedKey } from './core/gateway/keys.ts';
export type { EventType, JournalEvent } from './core/journal/events.ts';
export type {
  ApprovalRequest,
  ConversationEntry,
  Draft,
  Effect,
  Handover,
  Reply,
  Ticket,
  TicketAction,
  TicketSummary,
  Turn,
} from './core/journal/view-types.ts';
export type {
  ActionStatus,
  EffectStatus,
  Evidence,
  InputResult,
  Need,
  NoticeKind,
  Origin,
  Outcome,
  RequestStatus,
  Resolution,
  TicketStatus,
} from './common/vocabulary.ts';
export type { NoticeType } from './core/journal/notices.ts';
export { DeliveryError } from './client/outbox/api.ts';
export type {
  DeliveryContext,
  Notice,
  Outbox,
  QueueStatus,
  Subscriber,
  Subscription,
} from './client/outbox/api.ts';
export { erase } from './operations/privacy/erase.ts';
export type { Erasure, ErasureScope } from './operations/privacy/erase.ts';
export { handoverNote } from './core/replies/handover.ts';
export type { Settings, SettingsOverrides } from './settings.ts';

/** Opens the store, and never migrates it. Temporal is reached on the first write, so reads work while it is down. */
export async function connect(overrides?: SettingsOverrides): Promise<Countersign> {
  const settings = resolveSettings(overrides);
  const store = await openStore(settings, { migrate: false });
  const client = createClient(settings, store);
  let closed: Promise<void> | undefined;
  return { ...client, close: () => (closed ??= client.close().then(() => store.close())) };
}
